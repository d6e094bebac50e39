"""Every route of a season, through each client library."""

import json

from gamehall_client import connect
from tests.harness.libraries import in_node, output_of

IN_JAVASCRIPT = """
const [url, ...tokens] = process.argv.slice(1);
const [ann, ben] = await Promise.all(tokens.map((token) => connect(url, { token })));
const season = await ann.createSeason({ seasonName: "Thursdays", password: "sesame" });
const { evenings } = await season.plan({ startsAt: "2097-03-21T19:30", timeZone: "Europe/Paris", weeks: 2 });
await season.move(evenings[0].eveningId, { startsAt: "2097-03-22T20:00", timeZone: "UTC" });
await season.count(evenings[0].eveningId, false);
await season.cancel(evenings[1].eveningId);
await season.configure({ bestOf: 3 });
await (await ann.createParty({ season: season.id })).close();
const bens = ben.season(season.id);
await bens.unlock("sesame");
await bens.follow();
await season.transfer(ben.me.username);
console.log(JSON.stringify([await bens.read(), await bens.close(), await ben.seasons()]));
for (const hall of [ann, ben]) hall.close();
"""


async def in_python(url, *tokens):
    async with await connect(url, token=tokens[0]) as ann, await connect(url, token=tokens[1]) as ben:
        season = await ann.create_season("Thursdays", password="sesame")
        first, second = (await season.plan("2097-03-21T19:30", "Europe/Paris", weeks=2))["evenings"]
        await season.move(first["eveningId"], "2097-03-22T20:00", "UTC")
        await season.count(first["eveningId"], False)
        await season.cancel(second["eveningId"])
        await season.configure(best_of=3)
        await (await ann.create_party(season=season.id)).post("close")
        bens = ben.season(season.id)
        await bens.unlock("sesame")
        await bens.follow()
        await season.transfer(ben.me["username"])
        return await bens.read(), await bens.close(), await ben.seasons()


async def test_each_library_runs_a_season(server):
    ann, ben = server.api.user(), server.api.user()
    arguments = server.url, ann.token, ben.token
    stories = await in_python(*arguments), json.loads(await output_of(in_node(IN_JAVASCRIPT, *arguments)))
    for season, closed, listed in stories:
        played, moved = season["evenings"]
        assert (played["state"], moved["startsAt"], moved["counts"]) == (
            "over",
            "2097-03-22T20:00:00Z",
            False,
        )
        assert (season["organiser"], season["bestOf"], season["isFollowing"]) == (ben.username, 3, True)
        assert (closed["isClosed"], listed["seasons"][0]["seasonId"]) == (True, season["seasonId"])
