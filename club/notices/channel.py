"""Post the hall's news to the club's channels, through Apprise."""

import logging
import queue
import re
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import translation

from accounts import links
from club.notices import unsent

logger = logging.getLogger(__name__)

MOST_WAITING = 100
TIMEOUT_SECONDS = 30
ATTEMPTS = 3
PAUSE_SECONDS = 60
"""After a 429. Apprise passes on no Retry-After header."""

# What chat services read as a mention, markup, an emoji code or a link. An underscore inside a word is none.
_SPECIAL = re.compile(
    r"[@<>*~`|\[\]#\\]|(?<![^\W_])_|_(?![^\W_])|:(?=[^\s\d])|\.(?=[a-z]{2})|&(?=\w+;)", re.IGNORECASE
)
_TO_FULL_WIDTH = 0xFEE0

_starting = threading.Lock()

Posts = queue.Queue[tuple[str, Callable[[], None]]]
"""Each post's text, and what to call when it is sent or given up."""


def post(word: Callable[[], str], url: str) -> None:
    """Post the sentence that ``word`` gives in the active language, with a link to the path ``url``.

    It returns at once. In a transaction, nothing goes out unless it commits.
    """
    if settings.NOTIFY_URLS:
        with translation.override(settings.NOTIFY_LANGUAGE):
            text = as_plain_text(str(word()))
        transaction.on_commit(partial(_enqueue, f"{text}\n{links.remembered()}{url}"))


def as_plain_text(text: str) -> str:
    """No escape works on every service, so each special character becomes its full-width twin."""
    return _SPECIAL.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), " ".join(text.split()))


def open_channel(address: str) -> Any:
    """An Apprise object for one URL. It is empty if Apprise cannot read the URL."""
    import apprise  # noqa: PLC0415 (slow to import)

    # Without the two images, a post would make the service fetch Apprise's logo.
    asset = apprise.AppriseAsset(
        http_redirects=False, app_id="Gamehall", image_url_mask="", image_url_logo=""
    )
    return apprise.Apprise(address, asset=asset)


def _enqueue(body: str) -> None:
    for number, address in enumerate(settings.NOTIFY_URLS, 1):
        done = unsent.add()
        try:
            with _starting:
                _queue_of(number, address).put_nowait((body, done))
        except queue.Full:
            done()
            logger.warning(
                "News for channel %s was dropped: %s posts are waiting already", number, MOST_WAITING
            )


@cache
def _queue_of(number: int, address: str) -> Posts:
    """Each channel has a thread, so that one which hangs holds up no other."""
    waiting = Posts(MOST_WAITING)
    threading.Thread(target=_serve, args=(number, address, waiting), name="channel", daemon=True).start()
    return waiting


def _serve(number: int, address: str, waiting: Posts) -> None:
    """The log names a channel by its number, because its URL is a secret."""
    if not (channel := open_channel(address)):
        logger.error("Channel %s of GAMEHALL_NOTIFY_URLS is not a URL that Apprise can read", number)
    while True:
        body, done = waiting.get()
        try:
            if not _send(channel, body):
                logger.warning("Channel %s of GAMEHALL_NOTIFY_URLS did not take a post", number)
        except Exception:
            logger.exception("Posting to channel %s failed", number)
        done()


def _send(channel: Any, body: str) -> bool:
    """Only a 429 is tried again: after any other failure, the post may have arrived."""
    for _ in range(ATTEMPTS):
        if result := channel.notify(body, body_format="text", timeout=TIMEOUT_SECONDS):
            return True
        # Apprise tells a service's status only in its log.
        if not any(re.search(r"\b429\b", entry.message) for entry in result.logs()):
            break
        time.sleep(PAUSE_SECONDS)
    return False
