// Remembers in this browser which puzzles are solved, and points each level's links at its first unsolved one.

/** @param {string} level */
const solvedUpTo = (level) => Number(localStorage.getItem(`puzzles:${level}`));
/** @type {(level: string) => number[]} */
const solvedBeyond = (level) => JSON.parse(localStorage.getItem(`puzzles:${level}:beyond`) ?? "[]");

/** @type {(level: string, number: number) => void} */
export function recordSolved(level, number) {
  const beyond = new Set([...solvedBeyond(level), number]);
  let upTo = solvedUpTo(level);
  while (beyond.has(upTo + 1)) upTo += 1;
  localStorage.setItem(`puzzles:${level}`, String(upTo));
  localStorage.setItem(`puzzles:${level}:beyond`, JSON.stringify([...beyond].filter((each) => each > upTo)));
  pointLinks();
}

function pointLinks() {
  for (const link of document.links) {
    const { level } = link.dataset;
    if (level) link.href = new URL(`../${solvedUpTo(level) + 1}/`, link.href).href;
  }
}

pointLinks();
