"""How a game presents itself in the lobby and in the records."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gamehall.facts import Fact
from gamehall.game import AnyGame
from gamehall.lesson import Lesson
from gamehall.moves import Move
from gamehall.table import AnyTable

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Offer:
    """A game, with the words that present it."""

    game: AnyGame
    slug: str
    """The folder of its templates and static files, if it has any."""
    title: "StrOrPromise"
    blurb: "StrOrPromise"
    frame: Callable[[AnyTable], object] | None = None
    """One step of a replay over REST. It is the game's `open_view` unless given."""
    describe: Callable[[AnyTable, Fact], str | None] | None = None
    """A sentence for one of the game's own facts in a replay, given the table after it, or None."""
    stats: Sequence[tuple[str, "StrOrPromise"]] = ()
    """The keys of a player's statistics, with their headings."""
    team_names: Mapping[int, "StrOrPromise"] = field(default_factory=dict)
    side_names: Mapping[str, "StrOrPromise"] = field(default_factory=dict, kw_only=True)
    """What each `Standing.side` is called, where sides are roles with statistics of their own."""
    rules: "StrOrPromise" = field(default="", kw_only=True)
    """The rules in plain paragraphs, for a game with no `rules.html`."""
    minutes: int = field(default=0, kw_only=True)
    """About how long a match with the usual options lasts, for the lobby. 0 says nothing."""
    options: type | None = field(default=None, kw_only=True)
    """For the API reference: the struct that `configure` reads, if that is not the game's `options_type`."""
    lesson: Lesson | None = field(default=None, kw_only=True)
    """A guided first game, which the lobby offers to newcomers."""
    reasons: Mapping[str, "StrOrPromise"] = field(default_factory=dict, kw_only=True)
    """By `Reason.code`: the words for the game's own reasons, each a clause that can follow a colon."""
    name_move: Callable[[Move, Mapping[str, str]], str] | None = field(default=None, kw_only=True)
    """A move in a few words for a review, given the names by seat. Plays, passes and bids need none."""

    # Django is imported only when a page asks, so that rules and search processes run without it.

    def static(self, name: str) -> str | None:
        """The address of one of the game's own static files, if it has that file."""
        from gamehall import game_files  # noqa: PLC0415

        return game_files.static_url(f"{self.slug}/{name}")

    def template(self, name: str) -> str | None:
        """The name of one of the game's own templates, if it has that template."""
        from gamehall import game_files  # noqa: PLC0415

        return game_files.template_name(f"{self.slug}/{name}")

    @property
    def icon(self) -> str | None:
        from gamehall import game_files  # noqa: PLC0415

        return self.static("icon.svg") or game_files.static_url("table/icon.svg")

    @property
    def rules_template(self) -> str:
        return self.template("rules.html") or "rooms/plain_rules.html"

    @property
    def options_template(self) -> str:
        return self.template("options.html") or "rooms/plain_options.html"
