"""static/arena/ground.js and the server's geometry, on the same vectors and on random cases."""

import json
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from pytest import approx  # noqa: PT013

from arena import body, maps
from arena.geometry import Pose, turn_between
from arena.maps import MAPS, MapName
from arena.view import shown_map
from tests.harness.scripts import in_node

VECTORS = json.loads(Path(__file__).with_name("geometry_vectors.json").read_text())
YARD = MAPS[MapName.YARD]


def on_the_page(function, cases):
    """Each case's map is as the page gets it, and its lists become poses."""
    wrapped = f"""(ground, one) => {{
        const pose = ([x, z, heading]) => ({{ x, z, heading }});
        return ({function})(ground, one, pose);
    }}"""
    mapped = [each | {"map": shown_map(MapName(each.get("map", "open")))} for each in cases]
    return in_node("arena/ground.js", wrapped, mapped)


def page_shots(shots):
    cast = "(ground, shot, pose) => ground.cast(shot.map, pose(shot.from), shot.targets.map(pose))"
    return [(each["x"], each["z"], each["isHit"]) for each in on_the_page(cast, shots)]


def server_shots(shots):
    def cast(shot):
        targets = {str(place): Pose(*place) for place in shot["targets"]}
        end, struck = MAPS[shot["map"]].cast(Pose(*shot["from"]), targets)
        return end.x, end.z, struck is not None

    return [cast(shot) for shot in shots]


def free_place(rng):
    while not YARD.allows(place := Pose(rng.uniform(-1.5, 31.5), rng.uniform(-8.5, 10.5)), place):
        pass
    return place


@pytest.mark.parametrize("shoot", [server_shots, page_shots])
def test_shots_end_where_the_vectors_say(shoot):
    for shot, got in zip(VECTORS["shots"], shoot(VECTORS["shots"]), strict=True):
        assert got == approx((*shot["end"], shot["hits"]), abs=1e-6), shot["is"]


def test_the_page_stops_short_of_just_those_steps_that_the_server_refuses():
    slide = """(ground, { map, from, to }, pose) =>
        ground.slide(map, pose(from), { x: to[0] - from[0], z: to[1] - from[1] })"""
    for step, end in zip(VECTORS["steps"], on_the_page(slide, VECTORS["steps"]), strict=True):
        ground, start = MAPS[step["map"]], Pose(*step["from"])
        assert [end["x"], end["z"]] == approx(step["ends"]), step["is"]
        assert ground.allows(start, Pose(*step["ends"])), step["is"]
        assert ground.allows(start, Pose(*step["to"])) == (step["to"] == step["ends"]), step["is"]


def test_headings_turns_and_limits_are_the_same():
    headings, turns = VECTORS["headings"], VECTORS["turns"]
    expected = approx([each["heading"] for each in headings])
    assert [Pose(0, 0).heading_to(Pose(*each["to"])) for each in headings] == expected
    assert on_the_page("(ground, { to }, pose) => ground.headingOf(pose(to))", headings) == expected
    expected = approx([each["turn"] for each in turns])
    assert [turn_between(each["from"], each["to"]) for each in turns] == expected
    assert on_the_page("(ground, { from, to }) => ground.turnBetween(from, to)", turns) == expected
    limits = on_the_page("({ RADIUS, SPEED, RELOAD_MS }) => [RADIUS, SPEED, RELOAD_MS]", [{}])
    assert limits == [[maps.RADIUS, body.SPEED, body.RELOAD_MS]]


def test_random_shots_in_the_yard_end_alike():
    rng, shots = Random(1), []
    for _ in range(2000):
        start, *targets = (free_place(rng) for _ in range(3))
        heading = start.heading_to(targets[0]) + rng.gauss(0, 3)
        places = [[each.x, each.z] for each in targets]
        shots.append({"map": "yard", "from": [start.x, start.z, heading], "targets": places})
    ours = server_shots(shots)
    assert 200 < sum(hits for _, _, hits in ours) < 1800
    assert page_shots(shots) == [approx(each, abs=1e-6) for each in ours]


def test_the_server_takes_every_step_of_a_page_that_runs_into_walls():
    """A page reports every few frames, so a step is the chord of several slides."""
    rng = Random(2)
    runs = [
        {"map": "yard", "from": [place.x, place.z], "ways": [rng.uniform(0, 360) for _ in range(4)]}
        for place in (free_place(rng) for _ in range(150))
    ]
    run = """(ground, { map, from, ways }, pose) => {
        let place = ground.slide(map, pose(from), { x: 0.01, z: 0 });
        return ways.flatMap((way) => Array.from({ length: 12 }, () => {
            const { x, z } = ground.direction(way);
            for (const _frame of [1, 2, 3]) place = ground.slide(map, place, { x: x / 10, z: z / 10 });
            return [place.x, place.z];
        }));
    }"""
    steps = [pair for path in on_the_page(run, runs) for pair in pairwise(Pose(*place) for place in path)]
    assert sum(start.distance_to(end) < 0.29 for start, end in steps) > 500
    assert [step for step in steps if not YARD.allows(*step)] == []
