"""The account pages: register, sign in and out, names, passwords and tokens."""

from typing import Any

import msgspec
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import actions, address, blocks, invitations, passwords, resets, sanctions, seats, signals
from accounts.api import Credentials
from accounts.models import User
from gamehall import fields
from gamehall.fields import Name, Password
from gamehall.refusal import Refusal

LOBBY = "/"


class Registration(Credentials, frozen=True):
    repeat: Password


class NewPassword(msgspec.Struct, frozen=True):
    password: Password
    repeat: Password


class PasswordChange(NewPassword, frozen=True):
    current: Password


class NewToken(msgspec.Struct, frozen=True):
    label: Name


@sensitive_post_parameters()
@never_cache
def register(request: HttpRequest) -> HttpResponse:
    guest = _guest(request)
    if request.user.is_authenticated and not guest:
        return HttpResponseRedirect(_next(request))
    code = request.POST.get("invitation") or request.GET.get("invitation", "")
    try:
        invitation = invitations.find(code)
    except Refusal as refusal:
        return form_page(request, "uninvited", refusal, status=403)
    if request.method != "POST":
        return form_page(request, "register", invitation=invitation)
    try:
        form = read_registration(request)
        user = actions.register(
            form.username, form.password, address.of_request(request), guest=guest, invitation_code=code
        )
    except Refusal as refusal:
        return form_page(request, "register", refusal, invitation=invitation)
    if guest:
        actions.keep_session(request, user)
    else:
        auth.login(request, user, passwords.BACKEND)
    messages.success(request, gettext("Your account is ready, %(name)s.") % {"name": user.name})
    return HttpResponseRedirect(_next(request))


def read_registration(request: HttpRequest) -> Registration:
    form = fields.read(request.POST.dict(), Registration)
    _require_repeated(form)
    return form


@sensitive_post_parameters()
@never_cache
def login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return form_page(request, "login")
    try:
        form = fields.read(request.POST.dict(), Credentials)
        # A banned player's session shows only the ban, and lets them download their data.
        user = passwords.verify(request, form.username, form.password, even_if_banned=True)
    except Refusal as refusal:
        return form_page(request, "login", refusal)
    sign_in(request, user)
    return HttpResponseRedirect(_next(request))


def sign_in(request: HttpRequest, user: User) -> None:
    if isinstance(request.user, User) and request.user != user:
        signals.revoke_session(request, request.user)
    auth.login(request, user, passwords.BACKEND)


@sensitive_post_parameters()
@never_cache
def reset(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    try:
        user = resets.owner_of(user_id, token)
    except Refusal as refusal:
        return form_page(request, "dead_link", refusal, status=403)
    if request.method != "POST":
        return form_page(request, "reset", owner=user)
    try:
        form = fields.read(request.POST.dict(), NewPassword)
        _require_repeated(form)
        resets.spend(user, form.password)
    except Refusal as refusal:
        return form_page(request, "reset", refusal, owner=user)
    sign_in(request, user)
    messages.success(request, gettext("Your password is set, and you are signed in."))
    return redirect(LOBBY)


@never_cache
def logout(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect(LOBBY)
    must_confirm = _guest(request) or seats.held_by(_user(request))
    if request.method != "POST" or (must_confirm and "confirmed" not in request.POST):
        return form_page(request, "logout")
    auth.logout(request)
    messages.success(request, gettext("You are signed out."))
    return HttpResponseRedirect(_next(request))


@sensitive_post_parameters()
@never_cache
@login_required
def password(request: HttpRequest) -> HttpResponse:
    if _guest(request):
        return redirect("accounts:register")
    if request.method != "POST":
        return form_page(request, "password")
    try:
        form = fields.read(request.POST.dict(), PasswordChange)
        _require_repeated(form)
        user = passwords.verify(request, request.user.get_username(), form.current)
        actions.change_password(user, form.password, signals.credential_of(request.session))
    except Refusal as refusal:
        if refusal.code == "wrong_password":
            return form_page(request, "password", Refusal("wrong_password", "the current password is wrong"))
        return form_page(request, "password", refusal)
    actions.keep_session(request, user)
    messages.success(request, gettext("Your password is changed, and your other devices are signed out."))
    return redirect("accounts:settings")


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return _account_page(request)


@login_required
def rename(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("accounts:settings")
    try:
        actions.rename(_user(request), request.POST.get("name", ""))
    except Refusal as refusal:
        return _account_page(request, name_error=_error_text(refusal))
    messages.success(request, gettext("Your name is saved."))
    return redirect("accounts:settings")


@login_required
def declare_program(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and "confirmed" in request.POST:
        try:
            actions.declare_program(_user(request))
        except Refusal as refusal:
            messages.error(request, capfirst(refusal.text))
        else:
            messages.success(request, gettext("This account is now labelled as a program."))
    return redirect("accounts:settings")


@never_cache
@login_required
def create_token(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("accounts:settings")
    try:
        secret = actions.issue_labelled_token(
            _user(request), fields.read(request.POST.dict(), NewToken).label
        )
    except Refusal as refusal:
        return _account_page(request, token_error=capfirst(refusal.text))
    # Shown here and not after a redirect, which would carry it through a cookie or the session.
    return _account_page(request, new_token=secret)


@login_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = _user(request).tokens.filter(pk=token_id).first()
    if token and request.method == "POST":
        actions.revoke_token(token)
        messages.success(request, gettext("The token is revoked."))
    return redirect("accounts:settings")


def _account_page(request: HttpRequest, **context: Any) -> HttpResponse:
    user = _user(request)
    context |= {
        "tokens": user.tokens.order_by("-pk"),
        "blocked": blocks.blocked_players(user),
        "mute": user.is_muted and sanctions.mute_of(user),
    }
    return form_page(request, "settings", **context)


def form_page(
    request: HttpRequest, name: str, refusal: Refusal | None = None, status: int = 200, **context: Any
) -> HttpResponse:
    context |= {
        "error": refusal and _error_text(refusal),
        "next": _next(request),
        "typed_username": request.POST.get("username", ""),
        "min_length": passwords.MIN_LENGTH,
        "seat": seats.held_by(request.user) if isinstance(request.user, User) else None,
    }
    return render(request, f"accounts/{name}.html", context, status=status)


def _error_text(refusal: Refusal) -> str:
    """An app is told the id of the room that is in the way. A page links to it instead."""
    if refusal.code == "seated":
        return gettext("Names cannot change while you are seated.")
    return capfirst(refusal.text)


def _next(request: HttpRequest) -> str:
    """Where to go afterwards: only ever a path of this site."""
    target = request.POST.get("next") or request.GET.get("next", "")
    safe = target.startswith("/") and target.isprintable() and url_has_allowed_host_and_scheme(target, None)
    return target if safe else LOBBY


def _user(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def _guest(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) and request.user.is_guest else None


def _require_repeated(form: Registration | NewPassword) -> None:
    if form.password != form.repeat:
        raise Refusal("passwords_differ", "the two passwords are not the same")
