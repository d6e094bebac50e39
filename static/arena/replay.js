// A finished match on the replay page: its frames, turned into what the live board draws.

import { createBoard } from "./board.js";
import { playerIn } from "./teams.js";
import { Track } from "./track.js";

const SAMPLED_WITHIN_MS = 320;

function readSteps({ steps, players }) {
  const [track, tracers, hits] = [new Track(), [], []];
  steps.forEach(({ at, kind, seat, frame }, index) => {
    const before = steps[index - 1]?.frame;
    if (frame.roundNumber !== before?.roundNumber) track.add(at, frame.players, 0);
    for (const moment of frame.trail) track.add(moment.at, moment.players, SAMPLED_WITHIN_MS);
    for (const shot of frame.shots) tracers.push({ ...shot, teamId: playerIn(frame, shot.username).teamId });
    if (kind !== "hit") return;
    const victim = frame.players.find(({ hp }, place) => hp < before.players[place].hp);
    const by = frame.players[players.findIndex((player) => player.seat === seat)];
    const { username, hp } = victim;
    const damage = playerIn(before, username).hp - hp;
    hits.push({ at, index, round: frame.roundNumber, username, hp, damage, by, victim });
  });
  return { track, tracers, hits };
}

export function createStage(element, replay) {
  const { map, options } = replay.steps[0].frame;
  const { track, tracers, hits } = readSteps(replay);
  element.classList.add("arena");
  const board = createBoard(element, replay.steps[0].frame);

  function drawAt(time) {
    const isRecent = ({ at }) => at <= time && at > time - 1000;
    const effects = { tracers: tracers.filter(isRecent), hits: hits.filter(isRecent) };
    board.draw({ time, serverTime: time, poses: track.posesAt(time), ...effects });
  }

  return {
    pace: "realtime",
    draw({ at, frame }, { index }) {
      const kills = hits.filter((hit) => !hit.hp && hit.round === frame.roundNumber && hit.index <= index);
      board.show({ ...frame, map, options }, kills);
      drawAt(at);
    },
    between: (step, next, fraction) => drawAt(step.at + (next.at - step.at) * fraction),
  };
}
