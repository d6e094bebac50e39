"""Who has blocked whom. Every function here queries the database, except `hides`."""

from collections.abc import Collection

from django.db.models import Count, Max

from accounts.models import Block, User
from gamehall.refusal import Refusal

MAX_BLOCKS = 200


class _Cache:
    """Every block, in this process's memory, so that delivering a chat line asks nothing of the database."""

    pairs: frozenset[tuple[int, int]] = frozenset()
    version: object = None


def block(blocker: User, blocked: User) -> None:
    if blocker == blocked:
        raise Refusal("invalid_message", "you cannot block yourself")
    if blocker.blocks.exclude(blocked=blocked).count() >= MAX_BLOCKS:
        raise Refusal("too_many_blocks", "you can block %(limit)s players at most", limit=MAX_BLOCKS)
    Block.objects.get_or_create(blocker=blocker, blocked=blocked)


def unblock(blocker: User, blocked: User) -> None:
    blocker.blocks.filter(blocked=blocked).delete()


def blocked_by(user_id: int) -> frozenset[int]:
    return frozenset(Block.objects.filter(blocker_id=user_id).values_list("blocked_id", flat=True))


def blocked_players(blocker: User) -> list[User]:
    """The latest first."""
    return [each.blocked for each in blocker.blocks.select_related("blocked").order_by("-pk")]


def pairs_among(user_ids: Collection[int]) -> set[frozenset[int]]:
    """The pairs of these users in which either has blocked the other."""
    among = Block.objects.filter(blocker_id__in=user_ids, blocked_id__in=user_ids)
    return {frozenset(pair) for pair in among.values_list("blocker_id", "blocked_id")}


def hides(reader_id: int | None, speaker_id: int | None) -> bool:
    """Whether the reader has blocked the speaker, as of the last `refresh`. Safe on the event loop."""
    return (reader_id, speaker_id) in _Cache.pairs


def refresh() -> None:
    """Ids are never used twice, so any change shows in the count or in the latest id."""
    version = Block.objects.aggregate(Count("id"), Max("id"))
    if version != _Cache.version:
        _Cache.pairs = frozenset(Block.objects.values_list("blocker_id", "blocked_id"))
        _Cache.version = version
