"""Users, guests among them, and the tokens that outside clients carry."""

import hashlib
import secrets
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import usernames
from gamehall.fields import normalise

MAX_REASON = 200


def new_invitation_code() -> str:
    return secrets.token_hex(12)


class Invitation(models.Model):
    code = models.CharField(max_length=24, unique=True, default=new_invitation_code, editable=False)
    note = models.CharField(_("who it is for"), max_length=64, blank=True)
    uses = models.PositiveIntegerField(_("people it lets in"), default=1)
    used = models.PositiveIntegerField(_("times used"), default=0)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    expires_at = models.DateTimeField(_("expires"))
    is_revoked = models.BooleanField(_("revoked"), default=False)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.note or f"#{self.pk}"

    @property
    def is_good(self) -> bool:
        return not self.is_revoked and self.used < self.uses and self.expires_at > timezone.now()


class Users(BaseUserManager["User"]):
    def named(self, username: str) -> "User | None":
        """The user with that username, however it was typed."""
        return self.filter(username_key=usernames.key(username)).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username_key=usernames.key(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=usernames.normalise(username), **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(
        _("username"), max_length=usernames.MAX_LENGTH, unique=True, validators=[usernames.validate]
    )
    # SQLite folds the case of ASCII only, so the folded form is stored. Folding can triple the length.
    username_key = models.CharField(max_length=3 * usernames.MAX_LENGTH, unique=True, editable=False)
    name = models.CharField(_("name at the table"), max_length=64)
    alias = models.CharField(_("room-server userId"), max_length=64, blank=True, db_index=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_staff = models.BooleanField(_("staff"), default=False, help_text=_("May sign in to the admin."))
    is_banned = models.BooleanField(_("banned"), default=False)
    ban_reason = models.CharField(_("reason for the ban"), max_length=MAX_REASON, blank=True)
    banned_until = models.DateTimeField(_("banned until"), null=True, blank=True, db_index=True)
    is_muted = models.BooleanField(_("muted"), default=False)
    mute_reason = models.CharField(_("reason for the mute"), max_length=MAX_REASON, blank=True)
    muted_until = models.DateTimeField(_("muted until"), null=True, blank=True, db_index=True)
    is_program = models.BooleanField(
        _("program"), default=False, help_text=_("Labelled at tables, and rated only against other programs.")
    )
    date_joined = models.DateTimeField(_("joined"), default=timezone.now, db_index=True)
    invitation = models.ForeignKey(
        Invitation,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="members",
        verbose_name=_("invitation"),
    )

    spared_credential: str | None = None
    """While a new password is saved: the session that chose it, whose sockets stay open."""

    objects: ClassVar[Users] = Users()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")

    def save(self, **options: Any) -> None:
        self.username_key = usernames.key(self.username)
        self.name = self.name or self.username
        super().save(**options)

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        """Django reads this, so a banned user has no permissions and cannot enter the admin."""
        return not self.is_banned

    @property
    def has_new_password(self) -> bool:
        """True while a changed password is being saved, but not a rehash of the same one."""
        return getattr(self, "_password", None) is not None

    # Keyboards differ in how they compose an accent; a password must not depend on that.
    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and normalise("NFC", raw_password))

    def set_unusable_password(self) -> None:
        """Taking a password away revokes as much as changing it does."""
        super().set_unusable_password()
        self._password = ""

    def check_password(self, raw_password: str) -> bool:
        return super().check_password(normalise("NFC", raw_password))


class Token(models.Model):
    """Only a digest is kept. A token is 256 random bits, so a fast hash is enough."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    label = models.CharField(_("label"), max_length=64, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    used_at = models.DateTimeField(_("last used"), default=timezone.now)

    class Meta:
        verbose_name = _("token")
        verbose_name_plural = _("tokens")

    def __str__(self) -> str:
        return self.label or self.credential

    @property
    def credential(self) -> str:
        """A name for this token that is no secret."""
        return f"token:{self.pk}"

    @staticmethod
    def digest_of(secret: str) -> str:
        return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair"),)

    def __str__(self) -> str:
        return f"{self.blocker_id} {self.blocked_id}"


class SentForm(models.Model):
    """The form that a browser sent last, and what it was answered. See `accounts.once`."""

    digest = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField(db_index=True)
    is_answered = models.BooleanField(default=False)
    # Empty if the answer was a page and not a redirect.
    location = models.TextField(blank=True)
    cookies = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest
