"""A party of `Phone`s in a `Hall`, which is run by the functions behind its routes."""

from msgspec import to_builtins

from club.parties import audience, evening, leaving, membership, planning, rounds, wire
from club.parties.models import Party
from club.parties.rules.seating import Seating
from rooms.live.blocking import query
from tests.harness.doudizhu import deal
from tests.harness.hall import Phone

ONE_MOVE = {"deal": deal("A", "3"), "turnSeconds": 0}


class Evening:
    """The first phone is the organiser's."""

    def __init__(self, hall):
        self.hall, self.phones = hall, []

    async def gather(self, count, **entering):
        for number in range(count):
            phone = await Phone().sign_in(f"P{number}")
            if self.phones:
                await query(membership.join, phone.user, self.party, "")
            else:
                self.party = await query(membership.open_party, phone.user, "")
            self.phones.append(phone)
            await self.arrive(phone, **entering)
        return self

    async def arrive(self, phone, **entering):
        await phone.connect()
        await phone.do("party.enter", party=self.party.id, **entering)

    async def settle(self):
        """Send every socket what is due."""
        for each in audience.everyone():
            await each.update()

    async def drop(self, phone):
        phone.peer.disconnect()
        await self.settle()

    async def leave(self, phone):
        await leaving.leave(self.party.id, phone.user.pk)

    async def read(self):
        return await query(lambda: to_builtins(wire.party(evening.read(Party.objects.get(id=self.party.id)))))

    async def start(self, seating="knockout", game="doudizhu", size=2, options=ONE_MOVE, **arranged):
        """Returns the round's tables."""
        choice = planning.Choice(game, Seating(seating), size, options, **arranged)
        await rounds.start(self.party.id, (await self._organiser()).user.pk, choice)
        return (await self.read())["round"]["tables"]

    async def end(self, table):
        await rounds.end_table(self.party.id, (await self._organiser()).user.pk, table["roomId"])

    def at(self, table):
        return [self.named(username) for username in table["usernames"]]

    def named(self, username):
        return next(phone for phone in self.phones if phone.user.username == username)

    async def sit_down(self, table):
        for phone in self.at(table):
            await phone.do("room.enter", room=table["roomId"])

    async def play(self, table):
        """A game of `ONE_MOVE`. Returns its winner and its loser."""
        await self.sit_down(table)
        winner, loser = sorted(self.at(table), key=lambda phone: not is_on_turn(phone))
        await winner.move()
        return winner, loser

    async def row(self, phone):
        return next(row for row in (await self.read())["standings"] if row["username"] == phone.user.username)

    async def _organiser(self):
        return self.named((await self.read())["organiser"])


def is_on_turn(phone):
    return phone.state["you"]["seat"] in phone.state["toMove"]


def heard(phone, kind):
    return [frame["data"] for frame in phone.frames if frame["type"] == kind]
