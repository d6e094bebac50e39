"""Draw the cost of a move: `python -m benchmarks.load.chart bench.json > docs/performance.svg`."""

import json
import sys
from pathlib import Path

from benchmarks.load.stage import OURS

PANELS = {"flat_out": "Flat out", "steady": "At 1,000 moves a second"}
WIDTH, LEFT, LONGEST, ROW = 720, 150, 380, 28
PAPER, INK, SAVING, FORGETTING = "#fbf9f4", "#22272b", "#1d7a55", "#a9b0b6"
TYPE = f'font-family="system-ui, sans-serif" font-size="14" fill="{INK}"'


def chart(moves):
    most = max(max(each["cpu_us_per_move_by_round"]) for panel in PANELS for each in moves[panel].values())
    parts, y = [], 44
    for panel, title in PANELS.items():
        parts.append(f'<text x="20" y="{(y := y + ROW)}" font-weight="600">{title}</text>')
        for name, figures in sorted(moves[panel].items(), key=lambda each: each[1]["cpu_us_per_move"]):
            parts += _bar(name, figures, LONGEST / most, y := y + ROW)
        y += 10
    title = "Server CPU per Dou Dizhu move, 100 tables of four"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y + 12}" role="img" {TYPE}>',
            f"<title>{title}</title>",
            f'<rect width="100%" height="100%" rx="10" fill="{PAPER}"/>',
            f'<text x="20" y="28" font-size="17" font-weight="600">{title}</text>',
            '<text x="20" y="46" font-size="12">Lower is better. Lines span the rounds.</text>',
            *parts,
            "</svg>",
        ]
    )


def _bar(name, figures, scale, y):
    cost, rounds = figures["cpu_us_per_move"], figures["cpu_us_per_move_by_round"]
    low, high = (round(LEFT + scale * end(rounds)) for end in (min, max))
    is_ours = name in OURS
    label, colour = (f"Gamehall, {name}", SAVING) if is_ours else (name, FORGETTING)
    note = "every move saved" if is_ours else "nothing saved"
    return [
        f'<text x="{LEFT - 8}" y="{y}" text-anchor="end">{label}</text>',
        f'<rect x="{LEFT}" y="{y - 14}" width="{round(scale * cost)}" height="18" rx="3" fill="{colour}"/>',
        f'<path d="M{low} {y - 5}H{high}" stroke="{INK}" stroke-width="1.5"/>',
        f'<text x="{high + 8}" y="{y}">{cost:,.0f} µs <tspan font-size="12">{note}</tspan></text>',
    ]


if __name__ == "__main__":
    print(chart(json.loads(Path(sys.argv[1]).read_text())["moves"]))
