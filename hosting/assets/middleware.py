"""Serve static files, and send pages compressed and with the list of the files that they will need."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotFound
from django.middleware.gzip import GZipMiddleware
from django.utils import translation
from django.utils.html import format_html_join
from django.views.i18n import JavaScriptCatalog
from whitenoise.middleware import WhiteNoiseMiddleware

from hosting.assets import sources
from hosting.assets.files import TEXT_TYPES, VERSION_LENGTH, address_of, snapshot

FOR_EVER = "public, max-age=31536000, immutable"

_VERSIONED = re.compile(rf"{settings.STATIC_URL}([0-9a-f]{{{VERSION_LENGTH}}})/(.+)")
_CATALOGS = {f"jsi18n/{code}.js": code for code, _ in settings.LANGUAGES}


class _PublicGZip(GZipMiddleware):
    max_random_bytes = 0  # the padding hides secrets, and static files have none


class AssetsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response
        self._file_gzip, self._page_gzip = _PublicGZip(get_response), GZipMiddleware(get_response)
        snapshot()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith(settings.STATIC_URL):
            return self._file(request)
        response = self._get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse) and not request.path_info.startswith("/api/"):
            _add_preloads(response)
            if _is_safe_to_compress(request):
                return self._page_gzip.process_response(request, response)
        return response

    def _file(self, request: HttpRequest) -> HttpResponseBase:
        if not (versioned := _VERSIONED.fullmatch(request.path_info)):
            language = _CATALOGS.get(request.path_info.removeprefix(settings.STATIC_URL))
            return HttpResponse(_catalog(language), "text/javascript") if language else _from_disk(request)
        version, name = versioned.groups()
        if version != snapshot().version:  # a page from before an upgrade must not get scripts from after it
            return _not_found(request)
        if name in _CATALOGS or name in snapshot().texts:
            content = _catalog(_CATALOGS[name]) if name in _CATALOGS else sources.content_of(name)
            text = HttpResponse(content, f"{TEXT_TYPES[PurePosixPath(name).suffix]}; charset=utf-8")
            text["Content-Length"] = len(content)
            response = self._file_gzip.process_response(request, text)
        else:
            request.path_info = settings.STATIC_URL + name
            response = _from_disk(request)
        if response.status_code < 400:
            response["Cache-Control"] = FOR_EVER
        return response


def _from_disk(request: HttpRequest) -> HttpResponseBase:
    # A proxy that compresses a file marks its ETag as weak, and WhiteNoise would not know it again.
    if etag := request.META.get("HTTP_IF_NONE_MATCH"):
        request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
    response: HttpResponseBase = _whitenoise()(request)
    return response


@cache
def _whitenoise() -> WhiteNoiseMiddleware:
    return WhiteNoiseMiddleware(_not_found)


def _not_found(request: HttpRequest) -> HttpResponse:
    return HttpResponseNotFound("no such file\n", "text/plain", headers={"Cache-Control": "no-store"})


@cache
def _catalog(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["config"]).get(HttpRequest()).content


def _add_preloads(page: HttpResponse) -> None:
    """Without them, a browser learns of each level of imports only when the level above has arrived."""
    head, end_of_head, body = page.content.partition(b"</head>")
    if not end_of_head:
        return
    root = re.escape(address_of("").encode())
    # Modules, and what the page's data names for its scripts to load, such as a game's board.
    wanted = rb'(?:type="module" src=|": )"%b([\w./-]+\.(?:m?js|css))"' % root
    needed = sources.needed_by(name.decode() for name in re.findall(wanted, page.content))
    scripts = [[address_of(name)] for name in needed if not name.endswith(".css")]
    links = format_html_join("", '<link rel="modulepreload" href="{}">', scripts)
    page.content = head + links.encode() + end_of_head + body
    page["Content-Length"] = len(page.content)
    # In a header, since a script that finds a <link> to a style sheet takes it to be loaded already.
    if styles := [f"<{address_of(name)}>; rel=preload; as=style" for name in needed if name.endswith(".css")]:
        page["Link"] = ", ".join(styles)


def _is_safe_to_compress(request: HttpRequest) -> bool:
    """The size of a compressed page can give its secrets away to a site that asks for it again and again.

    So another site's requests get it uncompressed. Django also pads the rest by a random length.
    """
    return request.method == "GET" and request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
