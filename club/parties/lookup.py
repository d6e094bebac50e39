"""Find a party, and say what a user is to it. Every function here blocks."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q, QuerySet

from accounts.models import User
from club.parties import attendance
from club.parties.models import Member, Party
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.listing import as_typed


def find(reference: str) -> Party:
    """The open party with this id or invite code."""
    party = newest(Party.objects.open(), reference)
    if party is None:
        raise not_found()
    return party


def newest(parties: QuerySet[Party], reference: str) -> Party | None:
    """By id or invite code. A code is free again once its party has closed."""
    key = as_typed(reference)
    return parties.filter(Q(id=key) | Q(invite_code=key.upper())).order_by("-created_at").first()


def lock(party_id: str) -> Party:
    """An open party, which nobody else may change until the transaction ends."""
    party = Party.objects.open().select_for_update(no_key=True).filter(id=party_id).first()
    if party is None:
        raise not_found()
    return party


def on_record_for(viewer: User | AnonymousUser) -> QuerySet[Party]:
    """The parties whose records they may read, open or not. To a stranger, a locked one does not exist."""
    if viewer.has_perm("parties.view_party"):
        return Party.objects.all()
    attended = Member.objects.filter(user=viewer.pk or 0).exclude(status=Member.Status.REMOVED)
    return Party.objects.filter(Q(password_hash="") | Q(id__in=attended.values("party")))


@hooks.is_party_code
def has_invite_code(code: str) -> bool:
    return Party.objects.open().filter(invite_code=as_typed(code).upper()).exists()


@hooks.code_of_party
def invite_code_of(party_id: str) -> str | None:
    return Party.objects.open().filter(id=party_id).values_list("invite_code", flat=True).first()


def membership(user_id: int | None) -> Member | None:
    """The user's place in the one party that they are in."""
    if user_id is None:
        return None
    return Member.objects.current().select_related("party").filter(user_id=user_id).first()


def member(party_id: str, user_id: int | None) -> Member:
    found = membership(user_id)
    if found is None or found.party_id != party_id:
        raise Refusal("not_member", "you are not in this party")
    return found


def includes(party_id: str, user_id: int | None) -> bool:
    found = membership(user_id)
    return found is not None and found.party_id == party_id


@hooks.has_been_in_party
def has_belonged(party_id: str, user_id: int) -> bool:
    """Whoever was at the party may look back on it, unless they were removed."""
    members = Member.objects.exclude(status=Member.Status.REMOVED)
    return members.filter(party_id=party_id, user_id=user_id).exists()


def named(party: Party, username: str, status: Member.Status = Member.Status.IN) -> Member:
    user = User.objects.named(username)
    found = party.members.filter(user=user, status=status).first() if user else None
    if found is None:
        raise no_such_member()
    return found


def organiser(party: Party, user_id: int) -> Member:
    """The user as a member, if they run this party."""
    found = member(party.id, user_id)
    if found.pk != party.organiser_id:
        raise Refusal("not_organiser", "only the organiser may do that")
    return found


def organiser_or_deputy(party: Party, user_id: int) -> Member:
    """Any member keeps the rounds going for an organiser who is away."""
    return member(party.id, user_id) if attendance.is_away(party.organiser) else organiser(party, user_id)


def is_open_to(party: Party, user_id: int | None) -> bool:
    """Whether they may look at it without its password."""
    return not party.is_locked or includes(party.id, user_id)


def not_found() -> Refusal:
    return Refusal("party_not_found", "there is no such party, or it is over")


def no_such_member() -> Refusal:
    return Refusal("no_such_player", "that player is not in this party")
