"""Make every form act once, however often its request arrives, and at whichever worker.

Django masks the CSRF token afresh for every page that it draws. So two requests with the same address, token
and fields are one form sent twice. The first is run, and the others wait for its answer and are given that.
"""

import time
from collections.abc import Callable
from datetime import timedelta
from http.cookies import SimpleCookie

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.text import capfirst

from accounts import address, limits
from accounts.models import SentForm
from gamehall.refusal import Refusal

REMEMBERED_FOR = timedelta(minutes=10)
LONGEST_RUN = timedelta(seconds=30)
"""A form with no answer after this long was lost with its worker, and may be sent again."""
POLL_SECONDS = 0.05


class OnceMiddleware:
    """It stands outside the session's middleware, so that an answer has its cookies when it is kept."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _is_form(request):
            return self.get_response(request)
        if refused := _over_budget(request):
            return refused
        browser = _digest(request.COOKIES[settings.CSRF_COOKIE_NAME])
        files = [(each.name, each.size) for _, uploads in request.FILES.lists() for each in uploads]
        sent = _claim_or_wait(_digest(request.get_full_path(), list(request.POST.lists()), files), browser)
        if sent.is_answered:
            return self._repeat(request, sent, browser)
        response = self.get_response(request)
        _keep(sent, response)
        return response

    def _repeat(self, request: HttpRequest, sent: SentForm, browser: str) -> HttpResponse:
        # Signing in changes the CSRF cookie, so a browser with another one has had the first answer.
        # Or it is somebody else's browser, which must not be signed in as the sender.
        cookies = SimpleCookie(sent.cookies if sent.browser == browser else "")
        if sent.location:
            redirect = HttpResponseRedirect(sent.location)
            redirect.cookies = cookies
            return redirect
        # The form made a guest and was then refused. It is tried again as that guest, and says why again.
        session = cookies.get(settings.SESSION_COOKIE_NAME)
        if session:
            request.COOKIES[session.key] = session.value
        response = self.get_response(request)
        if session:
            response.cookies.setdefault(session.key, session)
        return response


def _is_form(request: HttpRequest) -> bool:
    if request.method != "POST" or request.path_info.startswith("/api/"):
        return False
    token, cookie = request.POST.get("csrfmiddlewaretoken"), request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    # A signed-in script that sends its cookie as the token has no page, and means each request that it makes.
    is_script = token == cookie and settings.SESSION_COOKIE_NAME in request.COOKIES
    return bool(token and cookie) and not is_script


def _over_budget(request: HttpRequest) -> HttpResponse | None:
    """Any stranger's form costs two commits here, and a flood of those would hold up the games' own."""
    try:
        limits.spend(limits.FORMS, address.of_request(request))
    except Refusal as refusal:
        if refusal.code == "rate_limited":  # while Redis is away, forms that do not need it still work
            with translation.override(translation.get_language_from_request(request)):
                text = f"{capfirst(refusal.text)}\n"
            return HttpResponse(text, "text/plain; charset=utf-8", 429, headers={"Retry-After": "60"})
    return None


def _digest(*parts: object) -> str:
    """Keyed, since a form may hold a password."""
    return salted_hmac(__name__, ascii(parts), algorithm="sha256").hexdigest()


def _claim_or_wait(digest: str, browser: str) -> SentForm:
    """The form's row: with an earlier request's answer, or unanswered if this request is the one to run."""
    while True:
        now = timezone.now()
        if sent := SentForm.objects.filter(digest=digest, expires_at__gt=now).first():
            if sent.is_answered:
                return sent
            time.sleep(POLL_SECONDS)
            continue
        with transaction.atomic():
            earlier = Q(browser=browser, is_answered=True) & ~Q(digest=digest)
            SentForm.objects.filter(earlier | Q(expires_at__lte=now)).delete()
            sent, is_new = SentForm.objects.get_or_create(
                digest=digest, defaults={"browser": browser, "expires_at": now + LONGEST_RUN}
            )
        if is_new:
            return sent


def _keep(sent: SentForm, response: HttpResponse) -> None:
    """A form that has acted redirects. One that was refused is forgotten, so that it can be tried again."""
    row = SentForm.objects.filter(digest=sent.digest)
    location = response.get("Location", "")
    if location or settings.SESSION_COOKIE_NAME in response.cookies:
        row.update(
            is_answered=True,
            expires_at=timezone.now() + REMEMBERED_FOR,
            location=location,
            cookies=response.cookies.output(header="", sep=";"),
        )
    else:
        row.delete()
