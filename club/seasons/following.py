"""What anybody may do with a season: give its password, and ask for reminders. Every function here blocks."""

from accounts.models import User
from club.seasons import lookup
from club.seasons.models import Player, Season
from gamehall.refusal import Refusal
from rooms.actions import check_lock

MOST_FOLLOWERS = 1000


def unlock(viewer: lookup.Viewer, season: Season, password: str, address: str) -> None:
    """Refuse unless the password is right. A user is not asked for it again. It hashes."""
    if not season.is_locked:
        return
    lookup.refuse_blocked(viewer, season)
    if not password:
        raise lookup.needs_password()
    try:
        check_lock(season.id, season.password_hash, password, str(viewer.pk or address), address)
    except Refusal as refusal:
        if refusal.code == "wrong_password":
            raise Refusal("wrong_password", "that is not this season's password") from None
        raise
    if isinstance(viewer, User):
        admit(viewer, season)


def admit(user: User, season: Season) -> None:
    Player.objects.update_or_create(season=season, user=user, defaults={"knows_password": True})


def follow(user: User, season: Season, on: bool) -> None:
    if not on:
        season.players.filter(user=user).update(follows=False)
        return
    lookup.refuse_closed(season)
    lookup.refuse_blocked(user, season)
    if season.players.filter(follows=True).exclude(user=user).count() >= MOST_FOLLOWERS:
        raise Refusal("season_full", "this season has its limit of %(most)s followers", most=MOST_FOLLOWERS)
    Player.objects.update_or_create(season=season, user=user, defaults={"follows": True})
