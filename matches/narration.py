"""Put a match into words: the room's own facts, results and reasons. Each game words its own facts."""

from collections.abc import Iterable

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from gamehall import facts
from gamehall.facts import Departure, Entry
from gamehall.offer import Offer
from gamehall.table import INTERRUPTED, AnyTable
from matches.models import Match
from rooms import catalog
from rooms.rules.history import is_rooms_own

_REASONS = {
    "won": _("Played to the end"),
    "score": _("Decided on the score at the round limit"),
    "forfeit": _("Won by forfeit"),
    "eliminated": _("A team was eliminated"),
    "timeout": _("Time ran out"),
    INTERRUPTED: _("Cut short"),
}
_DEPARTURES = {
    Departure.LEFT: _("%(name)s leaves the match"),
    Departure.KICKED: _("%(name)s is removed by an admin"),
    Departure.BANNED: _("%(name)s is banned and removed"),
    Departure.AWAY: _("%(name)s is removed for being away"),
}
_ABOUT_A_SEAT = {
    facts.Dropped: _("%(name)s loses the connection"),
    facts.Connected: _("%(name)s is back"),
    facts.WentAbsent: _("%(name)s has been away for too long"),
    facts.TimedOut: _("%(name)s runs out of time"),
    facts.HostChanged: _("%(name)s becomes the host"),
}
_MUTES = {True: _("%(name)s is muted by an admin"), False: _("%(name)s may chat again")}

INCIDENTS = (facts.Dropped, facts.WentAbsent, facts.TimedOut, facts.Left, facts.Resumed, facts.Muted)
"""What did not go as a match should."""


def reason(code: str) -> str:
    return str(_REASONS.get(code, code.replace("_", " ")))


def team_name(team: int, game_id: str) -> str:
    offer = catalog.offer_for(game_id)
    return str((offer and offer.team_names.get(team)) or gettext("Team %(team)s") % {"team": team})


def headline(match: Match) -> str:
    if match.withheld:
        return gettext("Waiting for the other tables")
    if match.is_running:
        return gettext("Still being played")
    if names := [player.shown_name for player in match.players.all() if player.has_walkover]:
        return gettext("A walkover for %(name)s") % {"name": ", ".join(names)}
    winners = [player.shown_name for player in match.players.all() if player.won]
    return _result(match.game_id, match.reason, match.winner_team, winners)


def describe(offer: Offer, table: AnyTable, entry: Entry) -> str | None:
    if is_rooms_own(entry.fact):
        return _room_fact(table, entry)
    return offer.describe(table, entry.fact) if offer.describe else None


def _room_fact(table: AnyTable, entry: Entry) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact := entry.fact:
        case facts.MatchStarted():
            return gettext("The match starts")
        case facts.MatchEnded(result):
            winners = (names[seat] for seat in result.winners if seat not in table.current.left)
            return _result(table.settings.game_id, result.reason, result.winner_team, winners)
        case facts.Chatted(_, name, text):
            return gettext("%(name)s says: %(text)s") % {"name": name, "text": text}
        case facts.Left(seat, departure):
            return _DEPARTURES.get(departure, _DEPARTURES[Departure.LEFT]) % {"name": seat.name}
        case facts.Muted(seat, muted) if seat in names:
            return _MUTES[muted] % {"name": names[seat]}
        case facts.Resumed(since):
            seconds = round((entry.at - since) / 1000)
            return ngettext(
                "The server takes the match up again, %(seconds)s second after its last change",
                "The server takes the match up again, %(seconds)s seconds after its last change",
                seconds,
            ) % {"seconds": seconds}
        case (
            facts.Dropped() | facts.Connected() | facts.WentAbsent() | facts.TimedOut() | facts.HostChanged()
        ) if fact.seat in names:
            return _ABOUT_A_SEAT[type(fact)] % {"name": names[fact.seat]}
    return None


def _result(game_id: str, code: str, winner_team: int | None, winners: Iterable[str]) -> str:
    if code == INTERRUPTED:
        return gettext("Interrupted, with no winner")
    if winner_team is not None:
        return gettext("%(team)s wins") % {"team": team_name(winner_team, game_id)}
    if names := list(winners):
        sentence = gettext("%(name)s win") if len(names) > 1 else gettext("%(name)s wins")
        return sentence % {"name": ", ".join(names)}
    return gettext("A draw")
