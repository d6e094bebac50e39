"""How rooms tell the keeper of results about matches. `settings.MATCH_RECORDER` names it."""

from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from gamehall.facts import Entry
from gamehall.table import AnyTable


class Recorder(Protocol):
    """Called in the transaction that stores the entry, so a match is recorded once or not at all."""

    def started(self, table: AnyTable, entry: Entry) -> None: ...

    def ended(self, table: AnyTable, entry: Entry) -> None: ...


@cache
def recorder() -> Recorder:
    found: Recorder = import_string(settings.MATCH_RECORDER)
    return found
