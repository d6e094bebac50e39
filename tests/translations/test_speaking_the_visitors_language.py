"""Pages, scripts and refusals follow the browser's language, until the visitor picks another."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways
from tests.harness.card_page import CardPage, Opponent


@pytest.mark.parametrize(
    ("accepted", "language", "greeting", "passing"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr", "Prenez place", "Passer"),
        ("ko-KR", "ko", "어서 와서 앉으세요", "패스"),
        ("zh-CN", "zh-hans", "坐下玩一局", "不出"),
        ("zh-TW", "zh-hans", "坐下玩一局", "不出"),
        ("zh-Hant-HK", "zh-hans", "坐下玩一局", "不出"),
        ("de-DE,ko;q=0.5", "ko", "어서 와서 앉으세요", "패스"),
    ],
)
def test_pages_and_scripts_follow_the_browser(server, accepted, language, greeting, passing):
    headers = {"Accept-Language": accepted}
    lobby, script = (server.http.get(path, headers=headers) for path in ("/", "/jsi18n/"))
    assert f'<html lang="{language}"' in lobby.text
    assert greeting in lobby.text
    assert f'"Pass": {json.dumps(passing)}' in script.text
    assert "Accept-Language" in script.headers["Vary"]


def test_a_language_that_is_not_offered_gets_english(server):
    assert '<html lang="en"' in server.http.get("/", headers={"Accept-Language": "de-DE"}).text


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "le champ «\xa0Pseudo\xa0» ne doit pas être vide"),
        ("ko", "닉네임 항목을 입력하세요"),
        ("zh-CN", "昵称不能为空"),
    ],
)
def test_a_refusal_translates_its_text_and_keeps_its_protocol_strings(server, language, text):
    reply = server.http.post("/api/auth/guest", json={"name": " "}, headers={"Accept-Language": language})
    assert {key: reply.json()[key] for key in ("reason", "message", "text")} == {
        "reason": "invalid_message",
        "message": "name must not be empty",
        "text": text,
    }


def test_the_switch_outranks_the_browser_at_the_table_and_on_its_socket(server, open_page):
    page = open_page(phone=True, locale="fr-FR")
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Prenez place")
    page.locator("summary", has_text="Langue").click()
    page.get_by_role("button", name="简体中文").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("来，坐下玩一局。")

    # The table offers only legal moves, so the play is swapped on its way out.
    page.add_init_script(
        """const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) { send.call(this, text.replace('"play"', '"pass"')); };"""
    )
    ann = CardPage(page, server).host("Ann", "34567S", "44K")
    Opponent(server, ann.room_id, "Bo")
    ann.button("准备").click()
    ann.wait_for_turn()
    for rank in "34567":
        page.get_by_role("button", name=re.compile(f"^(红桃|方块|梅花|黑桃){rank}$")).press("Space")
    expect(ann.verdict).to_have_text("顺子（3到7）")
    assert not scrolls_sideways(page)
    ann.button("出牌").click()
    expect(page.get_by_text("你是先手，必须出牌").first).to_be_visible()
