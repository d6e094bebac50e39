"""The Python client in a party, entered in brief or for its changes."""

from gamehall_client import connect


async def test_a_brief_client_finds_its_table_and_a_thrifty_one_has_the_whole_party(server):
    async with connect(server.url, name="Ann") as ann, connect(server.url, name="Bo") as bo:
        party_id = (await ann.create_party()).id
        await bo.join_party(party_id)
        thrifty = await ann.enter_party(party_id, changes=True)
        brief = await bo.enter_party(party_id, brief=True)
        assert (brief.you["isMember"], brief.my_room_id) == (True, None)

        await thrifty.start_round("doudizhu")
        table = await brief.next_table()
        await thrifty.post("end-table", room_id=table.id)
        await brief.until(lambda _: brief.you["outcome"] == "void")
        expected = await ann.api("GET", f"parties/{party_id}")
        await thrifty.until(lambda party: party == expected)
