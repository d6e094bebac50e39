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

from accounts import actions, passwords, seats, signals
from accounts.api import Credentials
from accounts.models import User
from gamehall import fields
from gamehall.fields import Name, Password
from gamehall.refusal import Refusal
from intake import address

LOBBY = "/"


class Registration(Credentials, frozen=True):
    repeat: Password


class PasswordChange(msgspec.Struct, frozen=True):
    current: Password
    password: Password
    repeat: Password


class NewToken(msgspec.Struct, frozen=True):
    label: Name


@sensitive_post_parameters()
@never_cache
def register(request: HttpRequest) -> HttpResponse:
    guest = _guest(request)
    if request.user.is_authenticated and not guest:
        return HttpResponseRedirect(_next(request))
    if request.method != "POST":
        return _page(request, "register")
    try:
        form = fields.read(request.POST.dict(), Registration)
        _require_repeated(form)
        user = actions.register(form.username, form.password, address.of_request(request), guest=guest)
    except Refusal as refusal:
        return _page(request, "register", refusal)
    if guest:
        actions.keep_session(request, user)
    else:
        auth.login(request, user, passwords.BACKEND)
    messages.success(request, gettext("Your account is ready, %(name)s.") % {"name": user.name})
    return HttpResponseRedirect(_next(request))


@sensitive_post_parameters()
@never_cache
def login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, "login")
    try:
        form = fields.read(request.POST.dict(), Credentials)
        user = passwords.verify(request, form.username, form.password)
    except Refusal as refusal:
        return _page(request, "login", refusal)
    if isinstance(request.user, User) and request.user != user:
        signals.revoke_session(request, request.user)
    auth.login(request, user)
    return HttpResponseRedirect(_next(request))


@never_cache
def logout(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect(LOBBY)
    has_much_to_lose = _guest(request) or seats.held_by(_user(request))
    if request.method != "POST" or (has_much_to_lose and "confirmed" not in request.POST):
        return _page(request, "logout")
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
        return _page(request, "password")
    try:
        form = fields.read(request.POST.dict(), PasswordChange)
        _require_repeated(form)
        user = passwords.verify(request, request.user.get_username(), form.current)
        actions.change_password(user, form.password)
    except Refusal as refusal:
        if refusal.code == "wrong_password":
            return _page(request, "password", Refusal("wrong_password", "the current password is wrong"))
        return _page(request, "password", refusal)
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
        return _account_page(request, name_error=capfirst(refusal.text))
    messages.success(request, gettext("Your name is saved."))
    return redirect("accounts:settings")


@never_cache
@login_required
def create_token(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("accounts:settings")
    try:
        secret = actions.issue_token(_user(request), fields.read(request.POST.dict(), NewToken).label)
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
    tokens = _user(request).tokens.order_by("-pk")
    return _page(request, "settings", tokens=tokens, **context)


def _page(request: HttpRequest, name: str, refusal: Refusal | None = None, **context: Any) -> HttpResponse:
    context |= {
        "error": refusal and capfirst(refusal.text),
        "next": _next(request),
        "typed_username": request.POST.get("username", ""),
        "min_length": passwords.MIN_LENGTH,
        "is_seated": isinstance(request.user, User) and seats.held_by(request.user) is not None,
    }
    return render(request, f"accounts/{name}.html", context)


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


def _require_repeated(form: Registration | PasswordChange) -> None:
    if form.password != form.repeat:
        raise Refusal("passwords_differ", "the two passwords are not the same")
