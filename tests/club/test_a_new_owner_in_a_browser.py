"""From the link that `serve` prints to a handled report and a reset password, with no shell."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.harness.api import PASSWORD
from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.card_page import CardPage


def fill_in_account(page, username=None, password=PASSWORD):
    if username:
        page.locator("[name=username]").fill(username)
    for field in page.locator("main [type=password]").all():
        field.fill(password)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def save(page):
    page.locator("[name=_save]").click()


def test_an_owner_sets_up_a_closed_hall_invites_two_handles_a_report_and_resets_a_password(
    start_server, open_page, tmp_path
):
    server, owner = start_server(GAMEHALL_ACCESS="members"), open_page(phone=True)
    setup = re.search(r"http://\S+/setup/\S+", server.log)[0]
    assert server.http.get(setup).status_code == 200  # as a chat app's preview would
    owner.goto(setup)
    fill_in_account(owner, "owner")
    assert server.http.get(setup).status_code == 403

    owner.get_by_role("link", name="Name, logo and games").click()
    owner.get_by_label("Name:").fill("<Chess> & Tea")
    owner.get_by_label("Arena").uncheck()
    (tmp_path / "logo.svg").write_text("<svg onload='alert(1)'/>")
    owner.get_by_label("Logo:").set_input_files(tmp_path / "logo.svg")
    save(owner)
    expect(owner.locator(".errorlist")).to_contain_text("PNG, JPEG")
    owner.wait_for_load_state()  # for the script that looks at a file before it is sent
    (tmp_path / "film.mp4").write_bytes(bytes(3 * 2**20))
    owner.get_by_label("Logo:").set_input_files(tmp_path / "film.mp4")
    save(owner)
    expect(owner.get_by_text("2 MiB at most")).to_be_visible()
    Image.effect_noise((2400, 1800), 60).save(photo := tmp_path / "photo.jpg", quality=95)
    assert photo.stat().st_size > 3 * 2**20
    owner.get_by_label("Logo:").set_input_files(photo)
    save(owner)
    expect(owner.get_by_text("Saved.")).to_be_visible()

    ana, ben = (CardPage(open_page(phone=True), server) for _ in range(2))
    owner.goto(f"{server.url}/admin/")
    owner.get_by_role("link", name="Invite somebody").click()
    save(owner)
    ana.page.goto(owner.locator(".link-to-send").input_value())
    fill_in_account(ana.page, "ana")
    expect(ana.page.get_by_role("link", name="<Chess> & Tea").locator("img")).to_have_js_property(
        "naturalWidth", 256
    )
    expect(ana.page.locator("[data-game=arena]")).to_have_count(0)
    owner.reload()
    expect(owner.locator("#result_list")).to_contain_text("ana")
    owner.goto(f"{server.url}/admin/")
    owner.get_by_role("link", name="Add a member").click()
    owner.locator("[name=username]").fill("ben")
    save(owner)
    ben.page.goto(owner.locator(".link-to-send").input_value())
    fill_in_account(ben.page)

    ana.page.goto(f"{server.url}/new/doudizhu")
    ana.button("Open the table").click()
    ben.page.goto(ana.page.locator("#invite-link").input_value())
    ben.button("Take a seat").click()
    expect(ben.seat("ana")).to_be_visible()
    ben.say("you <b>fool</b>")
    expect(ana.page.locator("#chat-log")).to_contain_text("fool")
    ana.button("ben").click()
    ana.button("Report").click()
    ana.page.get_by_label("What happened?").fill("Called me names")
    ana.button("Send the report").click()
    expect(ana.page.get_by_text("The admins have your report.")).to_be_visible()

    owner.goto(f"{server.url}/admin/")
    owner.get_by_role("link", name="1 Reports waiting").click()
    owner.get_by_role("link", name="Called me names").click()
    expect(owner.locator(".evidence")).to_contain_text("you <b>fool</b>")
    assert (serious_violations(owner), scrolls_sideways(owner)) == ([], False)
    owner.get_by_label("Reason, which").fill("Be kind")
    owner.keyboard.press("Enter")  # decides nothing
    owner.get_by_label("How long").select_option("24")
    owner.get_by_role("button", name="Mute").click()
    expect(owner.locator("#result_list")).to_contain_text("Muted")
    ben.say("sorry")
    expect(ben.page.locator("#chat-outbox")).to_contain_text(re.compile(r"muted you until .* UTC: Be kind"))

    owner.goto(f"{server.url}/admin/accounts/user/?q=ANA")
    owner.locator(".action-select").check()
    owner.locator("[name=action]").select_option("reset_link")
    owner.locator("[name=index]").click()
    reset, phone = owner.locator(".link-to-send").input_value(), open_page(phone=True)
    phone.goto(reset)
    fill_in_account(phone, password="a brand new secret")
    expect(phone.get_by_role("link", name="Back to your game")).to_be_visible()
    expect(ana.banner).to_contain_text("signed out")
    assert server.http.get(reset).status_code == 403
