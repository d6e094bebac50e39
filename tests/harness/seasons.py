"""A season's people, who call its routes and open its pages through Django's test client."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from accounts.actions import issue_token
from accounts.models import User
from club.parties import membership
from club.parties.models import Party, Place, Round, Table
from tests.harness.api import data_of


class Person:
    def __init__(self, name, **fields):
        self.user = User.objects.create_user(name, **fields)
        self.program = Client(headers={"Authorization": f"Bearer {issue_token(self.user)}"})
        self.browser = Client()
        self.browser.force_login(self.user, "accounts.passwords.Backend")

    def get(self, route):
        return self.program.get(f"/api/{route}").json()

    def post(self, route, **body):
        return self.program.post(f"/api/{route}", body, content_type="application/json").json()


class Club:
    """Ann organises a season, and Ben and Cy come to it."""

    def __init__(self, **season):
        self.ann, self.ben, self.cy = Person("ann"), Person("ben"), Person("cy")
        self.password = season.get("password", "")
        self.id = data_of(self.ann.post("seasons", **{"seasonName": "Thursdays"} | season))["seasonId"]
        self.route, self.page = f"seasons/{self.id}", f"/seasons/{self.id}"

    def ask(self, action, **body):
        return self.ann.post(f"{self.route}/{action}", **body)

    def read(self):
        return data_of(self.ann.get(self.route))

    def table(self):
        return [
            (row["rank"], row["name"], row["points"], row["evenings"]) for row in self.read()["standings"]
        ]

    def plan(self, minutes):
        """An evening in so many minutes. Returns its id."""
        known = {each["eveningId"] for each in self.read()["evenings"]}
        planned = data_of(self.ask("evenings", **in_minutes(minutes)))["evenings"]
        return next(each["eveningId"] for each in planned if each["eveningId"] not in known)

    def evening(self, wins, *, closes=True):
        """A party in which each of these people wins so many rounds against bots. Returns its id."""
        party_id = data_of(self.ann.post("parties", season=self.id))["partyId"]
        party = Party.objects.get(id=party_id)
        for person, count in wins.items():
            data_of(person.post(f"parties/{party_id}/join", password=self.password))
            for won in [False] + [True] * count:
                number = party.rounds.count() + 1
                played = Round.objects.create(
                    party=party, number=number, game_id="doudizhu", seating="mixed", stage=0
                )
                table = Table.objects.create(
                    room_id=f"{party_id[:8]}{number}", round=played, number=1, bots=1, is_over=True
                )
                member = party.members.get(user=person.user)
                Place.objects.create(round=played, member=member, table=table, played=True, won=won)
        if closes:
            membership.close(party_id)
        return party_id


def in_minutes(minutes):
    return {"startsAt": f"{timezone.now() + timedelta(minutes=minutes):%Y-%m-%dT%H:%M}", "timeZone": "UTC"}
