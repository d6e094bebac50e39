// Remembers in this browser how far each level has been solved, and points the level's links past that.

const keyOf = (level) => `puzzles:${level}`;
const solvedUpTo = (level) => Number(localStorage.getItem(keyOf(level)));

export function recordSolved(level, number) {
  localStorage.setItem(keyOf(level), Math.max(number, solvedUpTo(level)));
  pointLinks();
}

function pointLinks() {
  for (const link of document.querySelectorAll("a[data-level]")) {
    link.href = new URL(`../${solvedUpTo(link.dataset.level) + 1}/`, link.href);
  }
}

pointLinks();
