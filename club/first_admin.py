"""The link that `serve` prints while a hall has no admin. Whoever can read its log owns the hall anyway."""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.urls import reverse

from accounts import actions
from accounts.models import User
from club import hall
from club.models import Hall
from gamehall.refusal import Refusal

LIFETIME = timedelta(days=1)
_SALT = "club.first_admin"


def link(base_url: str) -> str | None:
    """None once there is an admin."""
    if _has_admin():
        return None
    token = signing.dumps(hall.stored().first_admins_made, salt=_SALT)
    return base_url.rstrip("/") + reverse("club:first_admin", args=[token.replace(":", "~")])


def check(token: str) -> None:
    if _has_admin():
        raise Refusal("bad_link", "this hall already has an admin")
    try:
        made = signing.loads(token.replace("~", ":"), salt=_SALT, max_age=LIFETIME)
    except signing.BadSignature:
        made = None
    if made != hall.stored().first_admins_made:
        raise Refusal("bad_link", "this link is incomplete or too old: restart the server for a new one")


def create(token: str, username: str, password: str, address: str) -> User:
    admin = actions.prepare_account(username, password, address)
    admin.is_staff = admin.is_superuser = True
    with transaction.atomic():
        row = Hall.objects.select_for_update().get(pk=hall.ROW)
        check(token)
        hall.change(first_admins_made=row.first_admins_made + 1)
        return actions.save_account(admin)


def _has_admin() -> bool:
    return User.objects.filter(is_superuser=True).exists()
