"""Figures against the targets, as a Markdown table."""

from statistics import median

OURS_BESIDE = {"daphne": ("boardgame.io", 0.7), "uvicorn": ("Colyseus", 2.4)}


def table(figures):
    lines = ["| work | target | measured | |", "|---|---|---|---|"]
    for judge in (_cost, _sockets, _latency, _memory, _arena, _crowds, _bursts, _bots, _scale, _restart):
        for work, limit, value, unit, errors in judge(figures):
            verdict = f"**{errors} errors**" if errors else "met" if value <= limit else "**missed**"
            lines.append(f"| {work} | {limit:g} {unit} | {round(value, 2):g} {unit} | {verdict} |")
    return "\n".join(lines)


def cost_ratio(one, other):
    """The median of the ratios of neighbouring rounds, which drift touches least."""
    rounds = zip(one["cpu_us_per_move_by_round"], other["cpu_us_per_move_by_round"], strict=True)
    return median(ours / theirs for ours, theirs in rounds)


def _of_each_server(figures):
    return [(name, figures[name]) for name in OURS_BESIDE if name in figures]


def _of_each_run(figures):
    """With those of an earlier checkout."""
    return [(name, run) for name, run in figures.items() if name.startswith(tuple(OURS_BESIDE))]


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
        yield f"idle seated socket, of {ours['sockets']:,}, {name}", 30, ours["kib_per_socket"], "KiB", 0


def _sockets(figures):
    for name, runs in _of_each_server(figures.get("sockets", {})):
        for label, path in (("api_ws", "/api/ws"), ("ws_play", "/ws/play")):
            if earlier := runs.get(f"{label}_against"):
                work = f"CPU per move on {path} against the earlier checkout, {name}"
                yield work, 1.1, cost_ratio(runs[label], earlier), "×", runs[label]["errors"]


def _arena(figures):
    runs = figures.get("arena", {})
    if "against" in runs:
        work = "CPU for the arena against the earlier checkout's"
        yield work, 1.1, cost_ratio(runs["ours"], runs["against"]), "×", 0
    if ours := runs.get("crowded"):
        work = f"arena shot to four screens at {ours['moves_per_second']:,.0f} steps a second, p99, uvicorn"
        yield work, 50, ours["shot_p99_ms"], "ms", ours["errors"]


def _crowds(figures):
    for name, ours in _of_each_server(figures.get("overload", {})):
        for kind in ("move", "shot"):
            yield (
                f"{kind} under five times the load, p99, {name}",
                250,
                ours[f"{kind}_p99_ms"],
                "ms",
                ours["errors"],
            )
    for name, ours in _of_each_server(figures.get("rush", {})):
        work = f"slowest move while {ours['people']:,} ask for a quick match, {name}"
        yield work, 1000, ours["move_max_ms"], "ms", ours["errors"] + ours["people"] - ours["matched"]


def _bursts(figures):
    for key, burst in (("arrival", "arenas arrive"), ("expiry", "idle rooms expire")):
        for name, run in _of_each_run(figures.get(key, {})):
            errors = run["errors"] + run.get("rooms_left", 0)
            yield f"slowest card move as {burst}, {name}", 1000, run["move_max_ms"], "ms", errors


def _bots(figures):
    for key, games in (("bots", "Dou Dizhu"), ("mix", "every card game")):
        for name, run in _of_each_run(figures.get(key, {})):
            tables, errors = f"{run['tables']} tables of {games}, {name}", sum(run["errors"].values())
            yield f"timeouts' moves, {tables}", 0, run["timeouts_moves"], "", errors
            # HOBULHO's bots search nothing, and wait over 2 seconds on purpose while a reveal is on show.
            answers = [each.get("bot_max_ms", 0) for game, each in run["games"].items() if game != "HOBULHO"]
            yield f"slowest searching bot's answer, {tables}", 2000, max(answers), "ms", errors


def _scale(figures):
    for name, ours in _of_each_server(figures.get("scale", {})):
        many, few = ours["many"], ours["few"]
        work = f"CPU per move, ten times the tables, {name}"
        yield work, 1.3, cost_ratio(many, few), "×", many["errors"] + few["errors"]


def _restart(figures):
    for name, run in _of_each_run(figures.get("restart", {})):
        for path in ("/api/ws", "/ws/play"):
            work = (
                f"start until {run['sockets']:,} sockets are back on {path} and every table has moved, {name}"
            )
            yield work, 10, median(run[path]), "s", 0
