"""What each recipient may see of a Dou Dizhu table. Everything sent starts from the public view."""

from msgspec.structs import replace

from cards.doudizhu.game import GAME, CardTable
from cards.doudizhu.rules import Player
from gamehall.table import Phase, Seat
from protocols.doudizhu.protocol import LastPlay, OptionsView, PlayerView, State


def public(table: CardTable, now: int) -> State:
    """The table with no hand shown, and everyone under their public id."""
    match = None if table.phase is Phase.WAITING else table.match
    options = table.options
    state = State(
        id=table.id,
        players=(
            [_player(table, *each) for each in zip(match.players, match.play.players, strict=True)]
            if match
            else [_player(table, seat, None) for seat in table.seats]
        ),
        current_turn=match.play.turn if match else 0,
        state=table.phase,
        last_play=(
            LastPlay(match.players[lead.player].id, lead.cards, lead.combination.kind)
            if match and (lead := match.play.lead)
            else None
        ),
        round_count=table.games_started,
        max_players=table.settings.max_players,
        min_players=table.settings.min_players,
        version=table.version,
        deadline=GAME.deadline(table) if table.playing else None,
        host_id=table.host,
        options=OptionsView(options.turn_seconds, options.hand_size, options.trios, options.deal is not None),
        rated=match is not None and match.rated,
        server_time=now,
    )
    if match and match.result:
        winner = next(iter(match.result.winners), None)
        return replace(state, winner_id=winner, match_id=match.id, reason=match.result.reason)
    return state


def private(state: State, table: CardTable, seat: str, player_id: str) -> State:
    """The public view with one seat's own hand, and its playerId wherever it is named."""
    players = state.players.copy()
    for index, player in enumerate(players):
        if player.id == seat:
            hand = table.current.play.players[index].hand if player.card_count else ()
            players[index] = replace(player, id=player_id, cards=hand)
    last_play = state.last_play
    if last_play and last_play.player_id == seat:
        last_play = replace(last_play, player_id=player_id)
    return replace(
        state,
        players=players,
        last_play=last_play,
        host_id=player_id if state.host_id == seat else state.host_id,
        winner_id=player_id if state.winner_id == seat else state.winner_id,
    )


def with_open_hands(table: CardTable) -> State:
    """A step of a finished match's replay."""
    state = public(table, table.changed_at)
    hands = (player.hand for player in table.current.play.players)
    return replace(
        state,
        players=[replace(player, cards=hand) for player, hand in zip(state.players, hands, strict=True)],
    )


def _player(table: CardTable, dealt: Seat, player: Player | None) -> PlayerView:
    seat = table.seat(dealt.id)
    return PlayerView(
        id=dealt.id,
        name=dealt.name,
        cards=(),
        card_count=len(player.hand) if player else 0,
        is_ready=seat is not None and seat.ready,
        is_online=seat is not None and seat.online,
        is_bot=dealt.is_bot,
        is_autoplay=table.playing and (seat is None or seat.absent),
        is_removable=not table.playing and seat is not None and seat.absent and seat.id != table.host,
        has_left=seat is None,
        has_passed=player is not None and player.has_passed,
        wins=(seat or dealt).wins,
    )
