"""Figures against the targets, as a Markdown table."""

from statistics import median

OURS_BESIDE = {"daphne": ("boardgame.io", 1.0), "uvicorn": ("Colyseus", 2.0)}


def table(figures):
    lines = ["| work | target | measured | |", "|---|---|---|---|"]
    for judge in (_cost, _sockets, _latency, _memory, _arena, _scale, _restart):
        for work, limit, value, unit, errors in judge(figures):
            verdict = f"**{errors} errors**" if errors else "met" if value <= limit else "**missed**"
            lines.append(f"| {work} | {limit:g} {unit} | {value:.3g} {unit} | {verdict} |")
    return "\n".join(lines)


def cost_ratio(one, other):
    """The median of the ratios of neighbouring rounds, which drift touches least."""
    rounds = zip(one["cpu_us_per_move_by_round"], other["cpu_us_per_move_by_round"], strict=True)
    return median(ours / theirs for ours, theirs in rounds)


def _of_each_server(figures):
    return [(name, figures[name]) for name in OURS_BESIDE if name in figures]


def _cost(figures):
    flat_out = figures.get("moves", {}).get("flat_out", {})
    for name, ours in _of_each_server(flat_out):
        peer, limit = OURS_BESIDE[name]
        ratio = cost_ratio(ours, flat_out[peer])
        yield (
            f"CPU per move, {name} against {peer}",
            limit,
            ratio,
            "×",
            ours["errors"] + flat_out[peer]["errors"],
        )


def _latency(figures):
    for name, ours in _of_each_server(figures.get("moves", {}).get("steady", {})):
        work = f"move to four screens at {ours['moves_per_second']:,.0f} a second, p99, {name}"
        yield work, 25, ours["move_p99_ms"], "ms", ours["errors"]


def _memory(figures):
    for name, ours in _of_each_server(figures.get("memory", {})):
        yield f"idle seated socket, of {ours['sockets']:,}, {name}", 50, ours["kib_per_socket"], "KiB", 0


def _sockets(figures):
    for name, runs in _of_each_server(figures.get("sockets", {})):
        for label, path in (("api_ws", "/api/ws"), ("ws_play", "/ws/play")) if "against" in runs else ():
            work = f"CPU per move on {path} against the earlier checkout's /api/ws, {name}"
            yield work, 1, cost_ratio(runs[label], runs["against"]), "×", runs[label]["errors"]


def _arena(figures):
    if ours := figures.get("arena"):
        work = f"arena shot to four screens at {ours['moves_per_second']:,.0f} steps a second, p99, uvicorn"
        yield work, 50, ours["shot_p99_ms"], "ms", ours["errors"]


def _scale(figures):
    for name, ours in _of_each_server(figures.get("scale", {})):
        many, few = ours["many"], ours["few"]
        work = f"CPU per move, ten times the tables, {name}"
        yield work, 1.3, cost_ratio(many, few), "×", many["errors"] + few["errors"]


def _restart(figures):
    for name, ours in _of_each_server(figures.get("scale", {})):
        restarts = ours["restarts"]
        work = f"start until {restarts[0]['sockets']:,} sockets are back and every table has moved, {name}"
        yield work, 10, median(each["all_moved_seconds"] for each in restarts), "s", 0
