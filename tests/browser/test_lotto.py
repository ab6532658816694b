import json
from random import Random

from playwright.sync_api import expect

from longodds.lotto.games import GAMES

from ..helpers import ask

NAMES = ["<img src=x onerror=alert(1)>", "Zoë Müller", "=1+1", "Ann"]


def test_drawing_matches_cpython_and_keeps_earlier_draws(site):
    site.open("/lotto?v=2&seed=7")
    site.fill(balls=49)
    site.hammer(site.button("Draw"), 4)
    game = ask("lotto draw", seed=7, draws=4, balls=49)
    assert site.page.locator(".dropping .ball").all_inner_texts() == list(map(str, game["balls"]))
    assert [row["Numbers"] for row in site.csv("Earlier draws")] == [
        " ".join(map(str, it["balls"])) for it in game["earlier"]
    ]
    site.fill(game="euromillions")
    site.click("Start over with these", "Draw", "Quick pick")
    stars = ask("lotto draw", seed=7, game="euromillions")["extra"]
    expect(site.status).to_contain_text(f"Lucky Stars: {stars[0]} {stars[1]}")
    assert len(site.rows("Quick picks")) == 1


def test_odds_worth_and_a_lifetime(site):
    site.open("/lotto/odds?v=2&seed=1")
    site.fill(draws=20_000)
    site.click("Simulate")
    top = site.csv("Tiers")[0]
    assert (top["Without replacement, fraction"], top["With replacement, fraction"]) == (
        "1/593775",
        "1/1012500",
    )
    site.page.get_by_text("How evenly the balls came up").click()
    expect(site.page.get_by_role("img", name="Chart: How often each ball came up")).to_be_visible()
    site.tab("Worth")
    site.fill(cash="", tax="", sold="0")
    site.page.get_by_text("Fixed prizes").click()
    expect(site.answer).to_contain_text(
        "$0.66 on average with a jackpot of $100,000,000. It breaks even at $490,936,628."
    )
    site.page.get_by_label("Match 4", exact=True).fill("ten")
    expect(site.alert).to_contain_text("Tier 4 must be a number")
    site.fill(game="mega-millions")
    site.tab("A lifetime")
    site.fill(seed=1)
    life = ask("lotto lifetime", game="mega-millions", tax=37, tax_over=5_000, seed=1)
    expect(site.answer).to_contain_text(
        f"spend $26,000 on 5,200 lines and win back ${life['won']:,}"
    )
    expect(site.page.locator(".prize-luck")).to_contain_text(
        f"That is {life['luck']['prizes']} prizes,"
    )
    expect(site.page).to_have_title(
        f"50 years of Mega Millions: $26,000 spent, ${life['won']:,} won · Long Odds"
    )
    site.button("Play until I win the jackpot").click()
    expect(site.page.get_by_text("No jackpot after")).to_be_visible()
    site.click("Stop")
    site.fill(game="custom", price=1)
    site.click("Play until I win the jackpot")
    expect(site.page.get_by_text("Jackpot! It took")).to_be_visible()


def test_a_long_check_is_stopped_and_run_again(site):
    line = " ".join(map(str, range(1, 21)))
    site.open(f"/lotto/check?v=2&game=custom&balls=100&drawn=20&draw={line}")
    # Stop is pressed as soon as it is drawn, so the job cannot end first.
    site.page.evaluate("""() => new MutationObserver((_, watcher) => {
        const stop = document.querySelector(".stop");
        if (stop) { watcher.disconnect(); stop.click(); }
    }).observe(document.body, { childList: true, subtree: true })""")
    site.upload("Open tickets", f"{line}\n" * 300)
    expect(site.page.get_by_text("Stopped before there was an answer.")).to_be_visible()
    site.click("Run again")
    expect(site.answer).to_contain_text("300 of 300 lines won")
    expect(site.button("Stop")).to_have_count(0)


def test_the_largest_lifetime_matches_cpython(site):
    site.open("/lotto/lifetime?v=2&game=mega-millions&lines=10000&years=100&seed=1")
    life = ask("lotto lifetime", game="mega-millions", lines=10_000, years=100, seed=1)
    expect(site.answer).to_contain_text(f"52,000,000 lines and win back ${life['won']:,}")


def test_a_history_is_tested_and_a_pool_checked_against_it(site):
    chance = Random(1)
    draws = [GAMES["powerball"].draw(chance) for _ in range(80)]
    history = "\n".join(
        f"{1 + n % 12}/{1 + n // 12}/{2015 + n % 5};{' '.join(map(str, a + b))}"
        for n, (a, b) in enumerate(draws)
    )
    site.open("/lotto/history")
    site.upload("Open a history", history.encode("utf-16"))
    site.click("Month first")
    test = ask("lotto history", game="powerball", file=history, date_order="mdy")
    expect(site.answer).to_have_text(test["verdict"])
    expect(site.page.get_by_text(f"{test['older']} draws from an older drum")).to_be_visible()
    site.tab("Check tickets")
    winning = " ".join(map(str, draws[-1].balls + draws[-1].extra))
    site.fill(
        tickets="".join(f'"{name}",{winning}\n' for name in NAMES[1:3]) + "<i>Bo</i>,1 2 3",
        draw=winning,
    )
    assert [(row["Name"], row["Tier"]) for row in site.csv("Winning lines")] == [
        ("Zoë Müller", "5+1"),
        ("'=1+1", "5+1"),
    ]
    assert site.rows("Lines to correct")[0][:2] == ["3", "<i>Bo</i>,1 2 3"]
    expect(site.page).to_have_title("Powerball: 2 of 2 lines won · Long Odds")
    site.fill(against="history", history=history, date_order="mdy")
    expect(site.answer).to_contain_text(f"2 of 2 lines won in {test['draws']} draws")


def test_a_raffle_is_drawn_redrawn_saved_and_verified(site):
    settings = {
        "file": "\n".join(NAMES),
        "source": ["9319", "2 5 12"],
        "prize": ["<b>Car</b>", "Hat", "Pen"],
    }
    first, raffle = ask("lotto raffle", **settings), ask("lotto raffle", absent=[1], **settings)
    site.open("/lotto/raffle").fill(basis="public")
    site.fill(
        names=settings["file"], source="9319\n2 5 12", prize="\n".join(settings["prize"]), winners=9
    )
    expect(site.page.locator(".fingerprint")).to_have_text(raffle["fingerprint"])
    site.click("Draw the winners")
    expect(site.alert).to_contain_text("Nobody is left for prize 5")
    site.fill(winners="")
    site.click("Draw the winners", "Reveal the next winner")
    expect(site.page.locator(".winner")).to_have_text(first["winners"][0])
    assert len(site.rows("Winners")) == 1
    site.click("Absent: draw again")
    site.click("Back to the set-up")
    site.reload()
    site.click("Back to the draw")
    expect(site.page.locator(".winner")).to_have_text(raffle["winners"][0])
    site.hammer(site.button("Reveal the next winner"), 2)
    assert [row[2] for row in site.rows("Winners")] == [it["name"] for it in raffle["picks"]]
    assert {row["Name"] for row in site.csv("Winners")} == {*NAMES[:2], "'=1+1", "Ann"}
    expect(site.page).to_have_title("A raffle: 3 winners from 4 entries · Long Odds")
    site.page.emulate_media(media="print")
    expect(site.page.get_by_text(raffle["key"]).filter(visible=True)).to_have_count(1)
    expect(site.page.locator(".projector")).to_be_hidden()
    expect(site.page.locator(".fingerprint")).to_be_visible()
    site.page.emulate_media(media="screen")
    record = site.download(site.button("Save the record"))
    assert (
        json.loads(record) == ask("lotto raffle", absent=[1], site=site.url, **settings)["record"]
    )

    site.tab("Verify")
    site.fill(fingerprint=raffle["fingerprint"], source="9319\n12 5 2")
    site.upload("Open a record", record)
    expect(site.status).to_contain_text("Verified:")
    site.upload("Open a record", record.replace("Ann", "Eve"))
    expect(site.status).to_contain_text("Not verified")
