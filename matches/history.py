"""Find the matches and standings that a viewer may see, each in a fixed number of queries."""

import math
from typing import Any, Generic, NamedTuple, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.db.models import BooleanField, ExpressionWrapper, Prefetch, Q, QuerySet

from accounts.models import User
from gamehall.refusal import Refusal
from matches.models import Career, Match, Player
from matches.ratings import PROVISIONAL_MATCHES
from rooms import catalog, chat, listing, party_members

T = TypeVar("T")
Viewer = User | AnonymousUser

PAGE_SIZE = 20
CHARTED_MATCHES = 100
_ESTABLISHED = Q(rated__gte=PROVISIONAL_MATCHES)


class Page(NamedTuple, Generic[T]):
    items: list[T]
    page: int
    page_count: int


class Ranked(NamedTuple):
    rank: int
    career: Career


def with_players(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.prefetch_related(Prefetch("players", Player.objects.select_related("user")))


def with_details(matches: QuerySet[Match]) -> QuerySet[Match]:
    return with_players(matches).select_related("room").defer("room__snapshot").prefetch_related("rounds")


def find_match(reference: str, viewer: Viewer) -> Match:
    """To a stranger, a locked room's match does not exist."""
    match = with_details(Match.objects.filter(id=listing.as_typed(reference))).first()
    if match is None or (match.is_locked and not is_insider(match, viewer)):
        raise Refusal("match_not_found", "match not found")
    return match


def is_insider(match: Match, viewer: Viewer) -> bool:
    has_played = viewer.is_authenticated and any(
        player.user_id == viewer.pk for player in match.players.all()
    )
    return has_played or _is_staff(viewer) or party_members.includes(match.room.party, viewer.pk)


def chat_reader(match: Match, viewer: Viewer) -> chat.Reader | None:
    """A stranger is shown none of a match's chat."""
    return chat.later_reader(viewer.pk) if is_insider(match, viewer) else None


def find_user(username: str) -> User:
    if (user := User.objects.named(username)) is None:
        raise Refusal("player_not_found", "player not found")
    return user


def page_of_matches(viewer: Viewer, user: User | None, game_id: str, page: int) -> Page[Match]:
    """Newest first. The page is picked from an index alone, and only then are its rows read."""
    rows: QuerySet[Any] = Player.objects.filter(user=user) if user else Match.objects.all()
    key = "match_id" if user else "id"
    if game_id:
        rows = rows.filter(game_id=catalog.canonical_id(game_id))
    if not _is_staff(viewer) and viewer != user:
        visible = Q(is_locked=False)
        if isinstance(viewer, User):
            visible |= Q(**{f"{key}__in": viewer.appearances.filter(is_locked=True).values("match_id")})
        rows = rows.filter(visible)
    ids, _, page_count = _paged(rows.order_by("-started_at", f"-{key}").values_list(key, flat=True), page)
    found = with_details(Match.objects.filter(id__in=ids)).order_by("-started_at", "-id")
    return Page(list(found), page, page_count)


def careers_of(user: User) -> list[Career]:
    """One for every game on offer, in the lobby's order, whether or not the user has played it."""
    stored = {career.game_id: career for career in user.careers.all()}
    games = (offer.game.id for offer in catalog.offers())
    return [stored.get(game_id) or Career(user=user, game_id=game_id) for game_id in games]


def leaderboard(game_id: str, page: int) -> Page[Ranked]:
    """Every person with a rated match and no ban, best first, and provisional ratings last."""
    ranked = _ranked_careers(game_id).order_by(
        ExpressionWrapper(~_ESTABLISHED, BooleanField()), "-rating", "user_id"
    )
    user_ids, _, page_count = _paged(ranked.values_list("user_id", flat=True), page)
    found = Career.objects.filter(game_id=game_id, user_id__in=user_ids).select_related("user")
    careers = sorted(found, key=lambda career: user_ids.index(career.user_id))
    first = (page - 1) * PAGE_SIZE + 1
    return Page([Ranked(*each) for each in enumerate(careers, first)], page, page_count)


def rank_of(career: Career) -> int | None:
    if not career.rated or career.user.is_program or career.user.is_banned:
        return None
    higher = Q(rating__gt=career.rating) | Q(rating=career.rating, user_id__lt=career.user_id)
    ahead = _ESTABLISHED | higher if career.rated < PROVISIONAL_MATCHES else _ESTABLISHED & higher
    return _ranked_careers(career.game_id).filter(ahead).count() + 1


def rating_trail(career: Career) -> list[int]:
    """The rating before the latest rated matches, and after each of them, oldest first."""
    if not career.rated:
        return []
    rated = Player.objects.filter(user_id=career.user_id, game_id=career.game_id, rating__isnull=False)
    rows: Any = rated.order_by("-started_at").values_list("rating", "rating_change")
    latest = list(rows[: min(career.rated, CHARTED_MATCHES)])[::-1]
    return [rating - change for rating, change in latest[:1]] + [rating for rating, _ in latest]


def _ranked_careers(game_id: str) -> QuerySet[Career]:
    return Career.objects.filter(game_id=game_id, rated__gt=0, user__is_program=False, user__is_banned=False)


def _paged(keys: "QuerySet[Any, T]", page: int) -> Page[T]:
    """A page past the end is empty."""
    page_count = max(1, math.ceil(keys.count() / PAGE_SIZE))
    return Page(list(keys[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]), page, page_count)


def _is_staff(viewer: Viewer) -> bool:
    return viewer.is_staff and (
        viewer.has_perm("matches.view_match") or viewer.has_perm("matches.change_match")
    )
