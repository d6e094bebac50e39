"""The hall's settings as this process last read them, so that no page or room asks the database for them."""

from dataclasses import dataclass, fields, replace

from django.db import transaction
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.functional import SimpleLazyObject

from accounts import access, links
from accounts.models import User
from club.models import Hall
from rooms import offered

ROW = 1
ICON_SIZES = (192, 512)


@dataclass(frozen=True)
class Settings:
    name: str = ""
    logo_digest: str = ""
    welcome: str = ""
    house_rules: str = ""
    contact: str = ""
    announcement: str = ""
    maintenance: bool = False

    @property
    def title(self) -> str:
        return self.name or "Gamehall"

    @property
    def logo_url(self) -> str:
        return f"{reverse('club:logo')}?v={self.logo_digest}" if self.logo_digest else ""

    def icon_url(self, size: int = ICON_SIZES[0]) -> str:
        """The logo as a square PNG, for a home screen."""
        if self.logo_digest:
            return f"{reverse('club:icon', args=[size])}?v={self.logo_digest}"
        return static(f"lantern-{size}.png")

    @property
    def has_about(self) -> bool:
        return bool(self.house_rules or self.contact)

    @property
    def takes_guests(self) -> bool:
        return access.takes_guests()

    @property
    def is_members_only(self) -> bool:
        return access.is_members_only()


class _Cache:
    settings = Settings()


def current() -> Settings:
    """The settings as last read. It makes no query, so it is safe on the event loop."""
    return _Cache.settings


def refresh() -> None:
    names = [field.name for field in fields(Settings)]
    row = dict(Hall.objects.filter(pk=ROW).values("withheld_games", *names).first() or {})
    offered.withhold(row.pop("withheld_games", ()))
    _Cache.settings = Settings(**row)


def stored() -> Hall:
    return Hall.objects.get_or_create(pk=ROW)[0]


def change(**values: object) -> None:
    """Only these columns are written, so that a form and a command cannot undo each other."""
    Hall.objects.filter(pk=stored().pk).update(**values)
    transaction.on_commit(refresh)


def context(request: HttpRequest) -> dict[str, object]:
    """The `hall` of every template, and its address."""
    return {"hall": SimpleLazyObject(lambda: _shown_to(request)), "origin": lambda: links.origin(request)}


def _shown_to(request: HttpRequest) -> Settings:
    user = getattr(request, "user", None)
    if access.is_members_only() and not (isinstance(user, User) and not user.is_guest and user.is_active):
        return replace(current(), welcome="", announcement="", maintenance=False)
    return current()
