"""Find a season, and say what a user is to it. Every function here blocks."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from accounts import blocks
from accounts.models import User
from club.seasons.models import Evening, Player, Season, SeasonQuerySet
from gamehall.refusal import Refusal
from rooms.listing import as_typed

Viewer = User | AnonymousUser
MOST_LISTED = 100


def find(reference: str) -> Season:
    """By its id or its link, open or closed."""
    key = as_typed(reference.strip().rstrip("/").rpartition("/")[2])
    season = Season.objects.select_related("organiser").filter(id=key).first()
    if season is None:
        raise Refusal("season_not_found", "there is no such season")
    return season


def shown_to(viewer: Viewer, reference: str) -> Season:
    season = find(reference)
    if not may_see(viewer, season):
        raise needs_password()
    return season


def may_see(viewer: Viewer, season: Season) -> bool:
    if not season.is_locked or is_organiser(viewer, season) or viewer.has_perm("seasons.view_season"):
        return True
    admitted = Q(knows_password=True) | Q(results__isnull=False)
    return season.players.filter(admitted, user=viewer.pk or 0).exists()


def is_organiser(viewer: Viewer, season: Season) -> bool:
    return viewer.pk is not None and viewer.pk == season.organiser_id


def lock(user: User, reference: str) -> Season:
    """An open season that the user organises, which nobody else may change until the transaction ends."""
    season = Season.objects.select_for_update(no_key=True).get(id=find(reference).id)
    require_organiser(user, season)
    return season


def require_organiser(user: User, season: Season) -> None:
    if not is_organiser(user, season):
        raise Refusal("not_organiser", "only the organiser may do that")
    refuse_closed(season)


def evening(season: Season, evening_id: int) -> Evening:
    found = season.evenings.filter(pk=evening_id).first()
    if found is None:
        raise Refusal("evening_not_found", "this season has no such evening")
    return found


def player(viewer: Viewer, season: Season) -> Player | None:
    return season.players.filter(user=viewer.pk or 0).first()


def seasons_of(viewer: Viewer) -> SeasonQuerySet:
    """Those that they organise, follow or have come to. The newest first."""
    theirs = Player.objects.filter(Q(follows=True) | Q(results__isnull=False), user=viewer.pk or 0)
    either = Q(organiser=viewer.pk or 0) | Q(id__in=theirs.values("season"))
    return Season.objects.filter(either).order_by("-created_at")


def refuse_closed(season: Season) -> None:
    if season.closed_at:
        raise Refusal("season_closed", "this season is over")


def refuse_blocked(viewer: Viewer, season: Season) -> None:
    if season.organiser_id and viewer.pk in blocks.blocked_by(season.organiser_id):
        raise Refusal("blocked", "you cannot join this season")


def needs_password() -> Refusal:
    return Refusal("wrong_password", "this season needs its password")
