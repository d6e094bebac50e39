"""The REST envelope: how an endpoint reads its input and how every reply under /api/ is shaped."""

import json
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

import msgspec
from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.urls.resolvers import RegexPattern
from django.utils.deprecation import MiddlewareMixin
from rest_framework.exceptions import APIException
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import metrics
from gamehall import fields
from gamehall.refusal import Refusal

logger = logging.getLogger(__name__)

STATUS_OF_REFUSAL = {
    "unauthorized": 401,
    "banned": 403,
    "bad_invitation": 403,
    "csrf_failed": 403,
    "invitation_required": 403,
    "no_guests": 403,
    "too_large": 413,
    "rate_limited": 429,
    "maintenance": 503,
    "unavailable": 503,
}
"""Any other refusal is a 400."""

RETRY_SECONDS = {429: "60", 503: "5"}

_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


class Reply(HttpResponse):
    """A response that is already in the envelope."""

    def __init__(self, status: int, message: str, data: object, **more: str) -> None:
        envelope = {"status": status, "code": int(status != 200), "message": message, "data": data, **more}
        super().__init__(msgspec.json.encode(envelope), status=status, content_type="application/json")
        self["Cache-Control"] = "no-store"  # replies hold tokens and playerIds
        if status == 401:
            self["WWW-Authenticate"] = "Bearer"
        if status in RETRY_SECONDS:
            self["Retry-After"] = RETRY_SECONDS[status]


def success(data: object = None) -> Reply:
    return Reply(200, "success", data)


def refused(refusal: Refusal, status: int | None = None) -> Reply:
    metrics.REFUSALS.labels(refusal.code).inc()
    status = status or STATUS_OF_REFUSAL.get(refusal.code, 400)
    return Reply(status, refusal.message, None, reason=refusal.code, text=refusal.text)


def refusal_for(status: int) -> Refusal:
    """Words for a failure that Django or DRF found before any endpoint could."""
    match status:
        case 404:
            return Refusal("no_route", "there is no such route")
        case 405:
            return Refusal("method_not_allowed", "this route does not take that method")
        case 413:
            return Refusal(
                "too_large",
                "the request body is too large: the limit is %(limit)s KiB",
                limit=settings.MAX_BODY_BYTES // 1024,
            )
        case 503:
            return Refusal("unavailable", "the server cannot do that right now: try again shortly")
        case _ if status >= 500:
            return Refusal("server_error", "something went wrong on the server")
        case _:
            return Refusal("bad_request", "the request is malformed, or its host is not one of this server's")


class EnvelopeMiddleware(MiddlewareMixin):
    """Outermost: puts whatever else answers under /api/ into the envelope, keeping its headers."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if isinstance(response, Reply) or not f"{request.path_info}/".startswith("/api/"):
            return response
        status = response.status_code
        reply = success() if status == 200 else refused(refusal_for(status), status)
        response.content = reply.content
        for name, value in reply.items():
            response[name] = value
        response["Content-Length"] = len(reply.content)
        return response


class Endpoint(APIView):
    """The base of every REST view. Who may call is each method's own question."""

    permission_classes = ()
    throttle_classes = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # Read before the CSRF check can consume the stream as a form.
        if len(request.body) > settings.MAX_BODY_BYTES:
            raise RequestDataTooBig
        super().initial(request, *args, **kwargs)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> tuple[BaseRenderer, str]:
        return JSONRenderer(), "application/json"  # whatever the client says it accepts

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return success()

    def handle_exception(self, exc: Exception) -> Any:
        match exc:
            case Refusal():
                return refused(exc)
            case RequestDataTooBig():
                return refused(refusal_for(413))
            case BadRequest():
                return refused(refusal_for(400))
            case APIException():
                return refused(refusal_for(exc.status_code), exc.status_code)
            case OperationalError() | InterfaceError():
                logger.warning("The database did not answer: %s", exc)
                return refused(refusal_for(503))
            case _:
                raise exc


def raw_body(request: Request) -> object:
    """The body as decoded JSON, whatever its Content-Type says, or as a form if it really is one."""
    body: bytes = request.body
    if not body.strip():
        return {}
    # `curl -d '{…}'` calls its JSON a form.
    if request.content_type.startswith(_FORM_TYPES) and re.match(rb"--|[\w%]+=", body):
        return request._request.POST.dict()  # Django's parser, not DRF's
    try:
        decoded = json.loads(body)
    except json.JSONDecodeError as error:
        raise Refusal(
            "invalid_message",
            "the body is not valid JSON: see line %(line)s, column %(column)s",
            line=error.lineno,
            column=error.colno,
        ) from None
    except UnicodeDecodeError:
        raise Refusal("invalid_message", "the body is not valid UTF-8") from None
    except (RecursionError, ValueError):
        raise Refusal("invalid_message", "the body is nested too deeply or holds too long a number") from None
    if not isinstance(decoded, dict | None):
        raise Refusal("invalid_message", "the body must be a JSON object")
    return decoded or {}


@dataclass(frozen=True)
class Signature:
    """The types of one endpoint method, kept on it as ``signature`` for the API reference."""

    body: Any
    query: Any
    gives: Any


def takes(
    *, body: Any = None, query: Any = None, gives: Any = None
) -> Callable[[Callable[..., object]], Callable[..., Reply]]:
    """Pass the method its ``body`` and ``query`` as structs, and put what it returns in the envelope."""

    def decorate(method: Callable[..., object]) -> Callable[..., Reply]:
        @wraps(method)
        def handle(self: Endpoint, request: Request, **arguments: object) -> Reply:
            if body is not None:
                arguments["body"] = fields.read(raw_body(request), body)
            if query is not None:
                arguments["query"] = fields.read(request.query_params.dict(), query)
            return success(method(self, request, **arguments))

        handle.signature = Signature(body, query, gives)  # type: ignore[attr-defined]
        return handle

    return decorate


class Route(URLPattern):
    """A URL pattern that remembers its template and its endpoint, for the API reference."""

    def __init__(self, template: str, endpoint: type[Endpoint], name: str | None) -> None:
        regex = re.sub(r"<(\w+)>", r"(?P<\1>[^/\\x00]+)", template)
        super().__init__(
            RegexPattern(rf"^{regex}/?\Z", name, is_endpoint=True), endpoint.as_view(), name=name
        )
        self.template = template
        self.endpoint = endpoint


def route(template: str, endpoint: type[Endpoint], name: str | None = None) -> Route:
    """Match ``rooms/<room>/join`` with and without a trailing slash. Each ``<hole>`` arrives as text."""
    return Route(template, endpoint, name)
