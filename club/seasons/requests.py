"""What the routes and forms of seasons take."""

from typing import Annotated

from msgspec import Meta

from gamehall.fields import Name, Password, Wire, tidy

MOST_EVENINGS = 200
MOST_WEEKS = 104

BestOf = Annotated[int, Meta(ge=0, le=MOST_EVENINGS)]
Typed = Annotated[str, Meta(min_length=1, max_length=64, extra={"tidy": tidy})]
EveningId = Annotated[int, Meta(ge=1, le=2**53)]


class NewSeason(Wire, frozen=True):
    """A season to open."""

    season_name: Name
    """What its page, its reminders and its calendar are called."""
    best_of: BestOf = 0
    """How many of each player's best evenings count. 0 counts them all."""
    password: Password = ""
    """Locks the season and each of its evenings."""


class SeasonChange(Wire, frozen=True):
    """What to change about a season. A field that is left out stays as it is."""

    season_name: Name | None = None
    """A new name."""
    best_of: BestOf | None = None
    """How many of each player's best evenings count. 0 counts them all."""
    password: Password = ""
    """A new password, for a season that has one."""


class LocalTime(Wire, frozen=True):
    """When an evening starts."""

    starts_at: Typed
    """The time on the clocks of `timeZone`, such as 2027-03-18T19:30."""
    time_zone: Typed
    """An IANA name, such as Europe/Paris."""


class NewEvenings(LocalTime, frozen=True):
    """Evenings to plan. One that is planned already is not planned twice."""

    weeks: Annotated[int, Meta(ge=1, le=MOST_WEEKS)] = 1
    """How many: one a week, at the same local time."""


class MovedEvening(LocalTime, frozen=True):
    """A new time for an evening that has not begun."""

    evening_id: EveningId
    """As in `evenings`."""


class ChosenEvening(Wire, frozen=True):
    """One of the season's evenings."""

    evening_id: EveningId
    """As in `evenings`."""


class CountedEvening(ChosenEvening, frozen=True):
    """Whether an evening's points are in the table."""

    counts: bool
    """False takes it out of the count, and true puts it back."""


class Successor(Wire, frozen=True):
    """Who is to organise a season."""

    username: Name
    """A registered user who follows the season or has come to it."""


class SeasonPassword(Wire, frozen=True):
    """The key to a locked season."""

    password: Password = ""
    """The season's password. A user needs to give it only once."""


class Following(SeasonPassword, frozen=True):
    """Whether to be reminded of a season's evenings."""

    on: bool = True
    """False ends the reminders."""
