// Keeps a snapshot up to date from the events that follow it.

const changing = (state, username, changes) => ({
  ...state,
  players: state.players.map((player) => (player.username === username ? { ...player, ...changes } : player)),
});

function withTeams(state, teams) {
  const teamOf = ({ username }) => teams.find((team) => team.players.includes(username))?.teamId ?? null;
  return { ...state, teams, players: state.players.map((player) => ({ ...player, teamId: teamOf(player) })) };
}

function without(state, username) {
  return {
    ...state,
    players: state.players.filter((player) => player.username !== username),
    teams: state.teams.map((team) => ({
      ...team,
      players: team.players.filter((each) => each !== username),
    })),
  };
}

const CHANGES = {
  "match.playerJoined": (state, joined) => ({
    ...state,
    players: [...without(state, joined.username).players, { ...joined, connected: joined.isBot }],
  }),
  "match.playerLeft"(state, { username, reason }) {
    if (reason === "disconnected") return state;
    const isLobby = state.state === "MATCH_STARTING";
    return isLobby ? without(state, username) : changing(state, username, { hp: 0, hasLeft: true });
  },
  "team.updated": (state, { teams }) => withTeams(state, teams),
  "player.arrived": (state, { username }) => changing(state, username, { connected: true, isAbsent: false }),
  "player.connection": (state, { username, connected }) =>
    changing(state, username, { connected, isAbsent: false }),
  "player.absent": (state, { username }) => changing(state, username, { isAbsent: true }),
  "player.damaged": (state, { username, hp }) => changing(state, username, { hp }),
  "match.closed": (state, { reason }) => ({ ...state, closedFor: reason }),
};

/** The state after an event: the same object if nothing changed. */
export function advance(state, { type, data, roundNumber }) {
  if (type === "match.stateChanged") return { ...data, roundNumber };
  return state && CHANGES[type] ? CHANGES[type](state, data) : state;
}
