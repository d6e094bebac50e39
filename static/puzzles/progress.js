// Remembers in this browser which puzzles are solved, and points each level's links at its first unsolved one.

const solvedUpTo = (level) => Number(localStorage.getItem(`puzzles:${level}`));
const solvedBeyond = (level) => JSON.parse(localStorage.getItem(`puzzles:${level}:beyond`)) ?? [];

export function recordSolved(level, number) {
  const beyond = new Set([...solvedBeyond(level), number]);
  let upTo = solvedUpTo(level);
  while (beyond.has(upTo + 1)) upTo += 1;
  localStorage.setItem(`puzzles:${level}`, upTo);
  localStorage.setItem(`puzzles:${level}:beyond`, JSON.stringify([...beyond].filter((each) => each > upTo)));
  pointLinks();
}

function pointLinks() {
  for (const link of document.querySelectorAll("a[data-level]")) {
    link.href = new URL(`../${solvedUpTo(link.dataset.level) + 1}/`, link.href);
  }
}

pointLinks();
