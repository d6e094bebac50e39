"""For a release's data set: a season whose evening had a duplicate round, and a stored review."""

from dataclasses import asdict

from tests.harness import parties
from tests.harness.api import Account, data_of
from tests.harness.machine import wait_until


def write(server, reviewed):
    organiser = server.api.user("organiser")
    season = data_of(server.api.post("seasons", organiser, seasonName="Jeudis <b>", bestOf=3))["seasonId"]
    evening = {"startsAt": "2030-03-21T19:30", "timeZone": "Europe/Paris", "weeks": 2}
    data_of(server.api.post(f"seasons/{season}/evenings", organiser, **evening))
    data_of(server.api.post(f"seasons/{season}/follow", organiser, on=True))
    first = parties.Member(server, None, account=organiser, season=season)
    members = [first, *(parties.Member(server, f"M{number}", first.party_id) for number in range(5))]
    parties.play_round(members, "ohhell", tableSize=3, maxCards=2, duplicate=True)
    match = reviewed["finished"]
    kept = {
        "organiser": asdict(organiser),
        "season": season,
        "review": f"matches/{match['id']}/review?seat={match['players'][0]['seat']}",
    }
    wait_until(lambda: seen(server, kept)["review"]["status"] == "ready", "the review")
    return kept | {"seen": seen(server, kept)}


def seen(server, kept):
    organiser = Account(**kept["organiser"])
    season, review = (
        data_of(server.api.get(route, organiser)) for route in (f"seasons/{kept['season']}", kept["review"])
    )
    grades = [[each["step"], each["best"], each["grade"]] for each in review["decisions"]]
    return {
        "standings": season["standings"],
        "evenings": [each["startsAt"] for each in season["evenings"]],
        "review": {"status": review["status"], "grades": grades},
    }
