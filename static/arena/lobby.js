// The team lobby: the creator places players by tap or drag, and everyone sees what the start is waiting for.

import { avatar, el, fill, icon } from "../dom.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { allowDragging } from "./dragging.js";
import { emblem, membersOf, playerIn, teamName } from "./teams.js";

const PLAYERS = 4;
const TEAM_SIZE = 2;

const benchOf = (state) => state.players.filter(({ teamId }) => !teamId);

/** Why the match cannot start yet, or null if it can. */
function obstacle(state) {
  const count = PLAYERS - state.players.length;
  const named = (players) => ({ names: listOf(players.map(({ name }) => name)) });
  const away = state.players.filter(({ connected }) => !connected);
  if (count)
    return interpolate(
      ngettext("%(count)s more player is needed.", "%(count)s more players are needed.", count),
      { count },
    );
  if (benchOf(state).length)
    return interpolate(gettext("Not on a team yet: %(names)s"), named(benchOf(state)));
  return away.length ? interpolate(gettext("Not connected: %(names)s"), named(away)) : null;
}

function summary({ options }) {
  const map = options.map === "yard" ? gettext("Yard, with cover") : gettext("Open ground");
  const sentence = ngettext("First to %(count)s round", "First to %(count)s rounds", options.roundsToWin);
  return `${map} · ${interpolate(sentence, { count: options.roundsToWin })}`;
}

function button(key, label, onclick, { look, ...attributes } = {}) {
  return el(
    "button",
    { class: ["button", look], type: "button", "data-key": key, onclick, ...attributes },
    label,
  );
}

/** `ask(type, data)` sends a command and resolves when it is answered; `extra` goes at the foot. */
export function createLobby(root, { viewer, ask, extra }) {
  let state;
  let picked = null;
  const status = el("p", { id: "arena-status", role: "status" });
  const [top, foot] = [el("div", { class: "stack" }), el("div", { class: "row" })];
  const element = el("div", { class: "arena-lobby stack" }, top, status, foot, extra);

  const isCreator = () => viewer === state.creatorUsername;
  // With nobody picked, a tap on a free place takes the next player who has none.
  const inHand = () => playerIn(state, picked) ?? benchOf(state)[0];

  function assign(username, teamId) {
    picked = null;
    return ask("team.assign", { username, teamId });
  }

  async function fillTeams() {
    const size = (team) => team.players.length;
    for (const { username } of benchOf(state)) {
      const [blue, red] = state.teams;
      await assign(username, size(red) < size(blue) ? red.teamId : blue.teamId);
    }
  }

  allowDragging(element, async (dragged, target) => {
    const player = playerIn(state, dragged.dataset.drags);
    const other = playerIn(state, target.dataset.occupant);
    const teamId = Number(target.dataset.drop) || null;
    if (!player || teamId === player.teamId) return;
    if (other) await assign(other.username, null);
    await assign(player.username, teamId);
    if (other) await assign(other.username, player.teamId);
  });

  function card(player) {
    const { username, name, isBot, connected } = player;
    const face = [
      avatar(name, isBot),
      el("bdi", {}, name),
      el(
        "span",
        { class: "marks" },
        username === viewer && el("span", { class: "badge" }, gettext("You")),
        username === state.creatorUsername &&
          el("span", { class: "badge warn" }, icon("crown"), gettext("Host")),
        isBot && el("span", { class: "badge" }, gettext("Bot")),
        !connected && el("span", { class: "badge bad" }, icon("offline"), gettext("Offline")),
      ),
    ];
    if (!isCreator()) return el("div", { class: "player-card" }, face);
    function onclick() {
      picked = picked === username ? null : username;
      show(state);
    }
    const marks = { "aria-pressed": picked === username, "data-drags": username, "data-key": username };
    return el("button", { class: "player-card", type: "button", onclick, ...marks }, face);
  }

  function freePlace(teamId, index) {
    const player = isCreator() && inHand();
    if (!player || player.teamId === teamId) return el("div", { class: "free-place" }, gettext("Free place"));
    const label = interpolate(gettext("Put %(name)s here"), player);
    const marks = { "data-key": `place-${teamId}-${index}`, "aria-describedby": `team-${teamId}` };
    async function onclick() {
      await assign(player.username, teamId);
      (element.querySelector("button.free-place") ?? foot.lastElementChild).focus();
    }
    return el("button", { class: "free-place", type: "button", onclick, ...marks }, label);
  }

  function teamPanel(team) {
    const { teamId } = team;
    const members = membersOf(state, team);
    const place = (_, index) =>
      el(
        "li",
        { "data-drop": teamId, "data-occupant": members[index]?.username },
        members[index] ? card(members[index]) : freePlace(teamId, index),
      );
    return el(
      "section",
      { class: "team", "data-team": teamId, "aria-labelledby": `team-${teamId}` },
      el("h2", { id: `team-${teamId}` }, emblem(teamId), teamName(teamId)),
      el("ul", {}, Array.from({ length: TEAM_SIZE }, place)),
    );
  }

  function bench() {
    const waiting = benchOf(state);
    const hint = isCreator() && gettext("Drag a player to a team, or tap them and then a free place.");
    return (
      (waiting.length > 0 || hint) &&
      el(
        "div",
        { class: "bench", "data-drop": "" },
        waiting.length > 0 &&
          el(
            "ul",
            { "aria-label": gettext("Without a team") },
            waiting.map((player) => el("li", {}, card(player))),
          ),
        hint && el("p", { class: "small" }, hint),
      )
    );
  }

  function removeButton(player) {
    const label = interpolate(gettext("Remove %(name)s"), player);
    return button("kick", label, () => ask("match.kick", { username: player.username }), { look: "small" });
  }

  function playerActions() {
    if (!isCreator()) {
      const isStale = ({ isAbsent, username }) => isAbsent && username !== state.creatorUsername;
      return viewer ? state.players.filter(isStale).map(removeButton) : [];
    }
    const player = playerIn(state, picked);
    if (!player) return [];
    const { username, teamId, isBot } = player;
    const small = { look: "small" };
    const isOther = username !== viewer;
    return [
      teamId && button("bench", gettext("Take off the team"), () => assign(username, null), small),
      isOther &&
        !isBot &&
        button("transfer", gettext("Make host"), () => ask("match.transfer", { username }), small),
      isOther && removeButton(player),
    ];
  }

  function show(latest) {
    state = latest;
    if (!element.isConnected) fill(root, element);
    root.dataset.state = state.state;
    const why = obstacle(state);
    const hasRoom = state.players.length < PLAYERS;
    const waitingFor = interpolate(
      gettext("Waiting for %(name)s to start the match."),
      playerIn(state, state.creatorUsername) ?? {},
    );
    const text = why ?? (isCreator() ? gettext("Both teams are ready.") : waitingFor);
    if (status.textContent !== text) status.textContent = text;
    fill(
      top,
      el("p", { class: "summary" }, summary(state)),
      el("div", { class: "teams" }, state.teams.map(teamPanel)),
      bench(),
      el("div", { class: "row" }, playerActions().filter(Boolean)),
    );
    fill(
      foot,
      hasRoom &&
        button("invite", [icon("invite"), gettext("Invite friends")], null, {
          "data-opens": "invite-dialog",
        }),
      isCreator() && [
        hasRoom && button("bot", [icon("bot"), gettext("Add a bot")], () => ask("match.addBot")),
        benchOf(state).length > 1 && button("fill", gettext("Fill the teams"), fillTeams),
        button("start", gettext("Start the match"), () => why || ask("match.start"), {
          look: "brass",
          "aria-disabled": why !== null,
          "aria-describedby": status.id,
        }),
      ],
    );
  }

  return { show };
}
