"""What each recipient may see of a HOBULHO table. Everything sent starts from the public view."""

from msgspec.structs import asdict, replace

from cards.hobulho import rules
from cards.hobulho.game import GAME, BluffTable
from cards.hobulho.rules import Exchange, Kind, Play, Player, Step
from gamehall.facts import Fact, MatchEnded
from gamehall.table import Seat
from protocols.hobulho import protocol
from protocols.hobulho.protocol import ClaimView, GameState, OpenState, Pending, PlayerView, Reveal
from protocols.room_server.protocol import Notice, user_id

_PHASES: dict[Step, protocol.Phase] = {Step.ATTACK: "ATTACK", Step.DEFEND: "DEFEND", Step.TOSS: "TOSS"}


def public(table: BluffTable) -> GameState:
    """The latest match, with no hand and no unjudged card shown."""
    match, play, ids = table.current, table.current.play, _user_ids(table)
    return GameState(
        version=table.version,
        phase="ENDED" if match.result else _PHASES[play.step],
        turn_user_id=None if match.result or play.mover not in play.survivors else ids[play.mover],
        deadline=GAME.deadline(table),
        hand=(),
        players=tuple(_player(table, *each) for each in zip(match.players, play.players, strict=True)),
        pending=None if match.result else _pending(play, ids),
        winner_id=_winner(table),
        reveal=_reveal(play, ids),
        match_id=match.id,
        turn_seconds=table.options.turn_seconds,
    )


def private(state: GameState, table: BluffTable, seat: str) -> GameState:
    """The public view with one seat's hand, and the card on the table if that seat has seen it."""
    play = table.current.play
    hand = next((player.hand for player in play.players if player.seat == seat), ())
    return replace(_with_card(state, play) if seat in play.seen_by else state, hand=hand)


def with_open_hands(table: BluffTable) -> OpenState:
    """A step of a finished match's replay."""
    play, ids = table.current.play, _user_ids(table)
    hands = {ids[player.seat]: player.hand for player in play.players}
    return OpenState(**asdict(_with_card(public(table), play)), hands=hands)


def announce(table: BluffTable, fact: Fact) -> Notice | None:
    ids = _user_ids(table) if table.match else {}
    match fact:
        case rules.Attacked(claim):
            return protocol.AttackNotice("ATTACK", ids[claim.seat], ids[claim.target], claim.kind)
        case rules.HandedOn(claim):
            return protocol.AttackNotice(
                "DEFEND::TOSS::ATTACK", ids[claim.seat], ids[claim.target], claim.kind
            )
        case rules.Tossed(seat):
            return protocol.TossNotice(ids[seat])
        case rules.Judged(seat, verdict, card, taker):
            return protocol.JudgeNotice("DEFEND::JUDGE", ids[seat], verdict, card, ids[taker])
        case MatchEnded():
            return protocol.EndNotice(_winner(table), table.current.id)
    return None


def _user_ids(table: BluffTable) -> dict[str, str]:
    return {seat.id: user_id(seat) for seat in table.current.players}


def _winner(table: BluffTable) -> str | None:
    result = table.current.result
    return _user_ids(table)[result.winners[0]] if result and result.winners else None


def _with_card(state: GameState, play: Play) -> GameState:
    if state.pending is None or play.pending is None:
        return state
    return replace(state, pending=replace(state.pending, card=play.pending.card))


def _pending(play: Play, ids: dict[str, str]) -> Pending | None:
    if play.pending is None:
        return None
    claim, seen_by = play.pending.claim, tuple(ids[seat] for seat in play.seen_by)
    return Pending(ids[claim.seat], ids[claim.target], claim.kind, seen_by, None, _path(play.pending, ids))


def _reveal(play: Play, ids: dict[str, str]) -> Reveal | None:
    if play.exchange is None or (judged := play.exchange.judged) is None:
        return None
    return Reveal(_path(play.exchange, ids), judged.verdict, judged.card, ids[judged.taker])


def _path(exchange: Exchange, ids: dict[str, str]) -> tuple[ClaimView, ...]:
    return tuple(ClaimView(ids[claim.seat], ids[claim.target], claim.kind) for claim in exchange.path)


def _player(table: BluffTable, dealt: Seat, player: Player) -> PlayerView:
    seat, result = table.seat(dealt.id), table.current.result
    standings = result.standings if result else ()
    return PlayerView(
        user_id=user_id(dealt),
        name=dealt.name,
        card_count=len(player.hand),
        face_up={kind: player.face_up.count(kind) for kind in Kind if kind in player.face_up},
        is_out=player.downfall is not None,
        out_reason=player.downfall,
        is_online=seat is not None and seat.online,
        is_bot=dealt.is_bot,
        is_autoplay=table.playing and player.downfall is None and seat is not None and seat.absent,
        stats=next((standing.stats for standing in standings if standing.seat == dealt.id), None),
    )
