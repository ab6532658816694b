"""Drafts, pools, raffles and opened files outlast a reload, a closed tab and a careless hand."""

import json

from playwright.sync_api import expect

from build import DIST

from ..helpers import ask
from .conftest import Site, profile
from .test_own_code import FLAT, editor_text, write

NAMES = "Ann\nBo\nCy\nDi\nA guest with a name so long that it needs more than one line"
REVEAL = "Reveal the next winner"

# Holds up the reading of a file until the test calls `finishReading`.
SLOW_READING = """
const read = FileReader.prototype.readAsDataURL;
FileReader.prototype.readAsDataURL = function (blob) { window.finishReading = () => read.call(this, blob); };
"""


def new_tab(site):
    other = Site(site.page.context.new_page(), site.url)
    other.problems = site.problems
    return other


def reopened(site, route):
    other = new_tab(site)
    site.page.close()
    return other.open(route)


def saved(site):
    """The name and the description of each row in Saved."""
    rows = site.open("/saved").page.locator(".saved .about").all_inner_texts()
    return [row.rpartition(" · ")[0].replace("\n", ": ") for row in rows]


def press(site, *names):
    """By keyboard, where two in a row are never a double tap."""
    for name in names:
        site.button(name).press("Enter")
        site.settle()


def test_a_pool_and_its_files_are_kept(site):
    site.open("/lotto/check?v=2&game=uk-lotto")
    site.fill(tickets="Ann: 11 12 13 14 15 16", draw="1 2 3 4 5 6 7")
    expect(site.answer).to_contain_text("None of 1 line won")
    site.upload("Open tickets", "1 2 3 20 21 22\n" * 3 + "30 31 32 33 34 35\n" * 17, "office.txt")
    expect(site.answer).to_contain_text("3 of 20 lines won")
    site.settle()

    site.page.add_init_script(SLOW_READING)
    site.page.reload()
    expect(site.page.locator("html[data-engine=ready][data-busy=true]")).to_be_attached()
    expect(site.page.locator(".answer-card")).to_have_count(0)
    site.page.evaluate("finishReading()")
    expect(site.answer).to_contain_text("3 of 20 lines won")

    site = reopened(site, "/lotto/check")
    expect(site.answer).to_contain_text("3 of 20 lines won")
    site.upload("Open tickets", "1 2 3 4 5 6\n" * 2, "club.txt")
    expect(site.answer).to_contain_text("2 of 2 lines won")
    site.click("Close")
    expect(site.answer).to_contain_text("None of 1 line won")
    site.click("New pool")
    expect(site.page.locator("#tickets")).to_have_value("")
    site.fill(game="powerball")
    press(site, "Go back to it")
    expect(site.answer).to_contain_text("None of 1 line won")
    assert saved(site) == [
        "Ann: Lotto pool · UK Lotto, 1 line",
        "club.txt: Lotto pool · UK Lotto, 2 lines",
        "office.txt: Lotto pool · UK Lotto, 20 lines",
    ]
    site.click("Resume office.txt")
    expect(site.answer).to_contain_text("3 of 20 lines won")


def test_each_file_keeps_the_answers_about_it(site):
    site.open("/roulette/replay")
    for name, column, first in (("one.csv", 2, "1"), ("two.csv", 1, "2")):
        site.upload("Open a file", "2;1\n4;30\n6;5\n8;7\n", name)
        site.page.get_by_role("button", name=f"column {column}").click()
        expect(site.page.locator(".pockets > *").first).to_contain_text(first)
    site.open("/lotto/history?v=2&game=uk-lotto")
    site.upload("Open a history", "1/2/2020;1 2 3 4 5 6 7\n3/2/2020;2 3 4 5 6 7 8", "draws.csv")
    site.fill(date_order="mdy")
    raffle = ask("lotto raffle", file=NAMES, source=["1"])
    site.tab("Verify")
    site.fill(fingerprint=raffle["fingerprint"], source="1")
    site.upload("Open a record", json.dumps(raffle["record"]), "record.json")
    site.settle()

    site = reopened(site, "/lotto/verify")
    expect(site.status).to_contain_text("Verified:")
    assert saved(site) == [
        "record.json: Raffle record to verify · 5 entries",
        "draws.csv: Past draws · UK Lotto, 2 draws",
        "two.csv: Recorded spins · 4 spins",
        "one.csv: Recorded spins · 4 spins",
    ]
    site.click("Resume one.csv")
    expect(site.page.locator("#column")).to_have_value("2")
    site.open("/saved").click("Resume draws.csv")
    expect(site.page.locator("#game")).to_have_value("uk-lotto")
    expect(site.page.locator("#date_order")).to_have_value("mdy")


def test_a_raffle_forgives_a_careless_hand(phone):
    site, winner = phone, phone.page.locator(".winner")
    settings = {"file": NAMES, "source": ["7"], "winners": 4}
    first, second = (ask("lotto raffle", absent=it, **settings)["winners"] for it in ([], [1]))

    def places():
        return site.page.locator(".projector button").evaluate_all(
            "all => all.map(it => [it.textContent, it.offsetLeft, it.offsetTop])"
        )

    site.open("/lotto/raffle").fill(basis="public", source="7", winners=4)
    site.upload("Open a file", NAMES, "guests.txt")
    site.settle()
    site.reload()
    site.click("Draw the winners")
    before = places()
    site.page.wait_for_timeout(500)  # Or the last tap and the next could pass for a pair.
    site.button(REVEAL).dblclick()
    expect(winner).to_have_text(first[0])
    press(site, "Absent: draw again")
    expect(winner).to_have_text(second[0])
    press(site, "Absent: draw again")
    expect(site.alert).to_contain_text("Nobody is left")
    assert places() == before
    press(site, "Undo absent")
    for name in first:
        expect(winner).to_have_text(name)
        assert places() == before
        press(site, REVEAL)

    press(site, "Back to the set-up")
    site.fill(winners=9)
    press(site, "Draw the winners")
    expect(site.alert).to_contain_text("Nobody is left for prize 6")
    press(site, "Back to the draw")
    assert [row[2] for row in site.rows("Winners")] == first
    press(site, "Back to the set-up")
    site.fill(winners=2, source="8")
    press(site, "Draw the winners", REVEAL, "New raffle")
    expect(site.page.locator("#names")).to_have_value("")
    press(site, "Go back to it")
    expect(site.page.get_by_text("1 of 2 revealed")).to_be_visible()
    assert saved(site) == [
        "guests.txt: Raffle · 5 entries, 1 of 2 winners revealed",
        "guests.txt: Raffle · 5 entries, 4 of 4 winners revealed",
    ]
    site.button("Resume guests.txt").last.click()
    assert [row[2] for row in site.rows("Winners")] == first


def test_work_outlasts_the_browser_in_the_one_file_edition(browser, tmp_path):
    url = (DIST / "longodds.html").as_uri()
    with profile(browser, tmp_path, url) as site:
        write(site.open("/scc/code"), "# half an idea")
        site.open("/lotto/raffle").fill(winners=3)
        site.upload("Open a file", NAMES, "guests.txt")
        press(site.open("/lotto/raffle"), "Draw the winners", REVEAL, "Absent: draw again")
        rows = site.rows("Winners")
    with profile(browser, tmp_path, url) as site:
        site.open("/").click("Go on with it")
        assert site.rows("Winners") == rows
        press(site, "Back to the set-up")
        expect(site.page.get_by_text("5 tickets in the draw")).to_be_visible()
        expect(editor_text(site.open("/scc/code"))).to_have_text("# half an idea")


def test_the_editor_loses_no_draft_and_agrees_with_saved(site):
    site.open("/roulette/code?v=2&stake=63&goal=64")
    write(site, "# first thoughts")
    site.fill(name="Thoughts")
    site.page.locator("#open").select_option(label="Example: Bolder when behind")
    site.upload("Open a .py file", FLAT.format("pass", 1), "ones.py")
    expect(editor_text(site)).to_contain_text("class Mine")
    editor_text(site).press("ControlOrMeta+z")
    expect(editor_text(site)).to_contain_text("class Mine")
    site.click("Run", "Save")
    expect(site.page.get_by_role("heading", name="Odds of ones")).to_be_visible()
    answer = site.answer.inner_text()
    site.page.locator(".uses").get_by_role("link", name="Odds").click()
    site.settle()
    expect(site.answer).to_have_text(answer)

    assert saved(site) == [
        "ones: Strategy · roulette",
        "Thoughts: Draft strategy · roulette, 1 line",
    ]
    site.click("Rename ones")
    site.page.get_by_label("New name").fill("Singles")
    press(site, "Save")
    expect(site.open("/roulette/code").page.locator("#name")).to_have_value("Singles")
    write(site, FLAT.format("pass", 2))
    site.click("Save")
    expect(site.page.locator("#saving")).to_have_text("Saved as “Singles”.")
    press(site, "Delete")
    assert saved(site)[0] == "Singles: Draft strategy · roulette, 5 lines"
    site.click("Resume Thoughts")
    expect(editor_text(site)).to_have_text("# first thoughts")

    write(site, FLAT.format("while True: pass", 1))
    site.settle()
    site.button("Run").click()
    site.reload()
    expect(editor_text(site)).to_contain_text("while True")
    expect(site.page.locator("iframe")).to_have_count(0)


def test_two_tabs_edit_the_same_draft_and_pool_until_one_starts_another(site):
    write(site.open("/scc/code"), "# one")
    other = new_tab(site)
    write(other.open("/scc/code"), "# two")
    expect(editor_text(site)).to_have_text("# two")
    site.open("/lotto/check").fill(tickets="Ann: 1")
    # A tab that arrives before it has heard of the pool keeps a blank one of its own.
    expect(other.open("/saved").page.locator(".saved li")).to_have_count(2)
    expect(other.open("/lotto/check").page.locator("#tickets")).to_have_value("Ann: 1")
    other.click("New pool")
    other.fill(tickets="Bo: 2")
    expect(site.open("/saved").page.locator(".saved li")).to_have_count(3)
    for tab, lines in ((site, "Ann: 1"), (other, "Bo: 2")):
        tab.open("/lotto/check").reload()
        expect(tab.page.locator("#tickets")).to_have_value(lines)
