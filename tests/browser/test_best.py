from playwright.sync_api import expect


def test_best_play_answers_is_played_is_the_yardstick_and_coaches(phone):
    site, page = phone.open("/roulette/best"), phone.page
    expect(site.answer).to_have_text(
        "Your best chance to turn 100 into 200 is 47.98%. Start with 20 on any line of six."
    )
    expect(site.answer).to_be_in_viewport()
    expect(page.locator("main")).to_contain_text("No system can pass 48.09%")
    expect(page.locator("main")).to_contain_text("On average you still lose, here by")
    assert site.rows("The best bet")[0][0] == "1"
    site.fill(bets="even", spins=1, goal=150)
    expect(site.answer).to_contain_text("47.37%. Start with 50 on any even-money bet")
    expect(page.locator(".stats")).to_contain_text("The lack of time costs")
    page.get_by_role("link", name="Watch it play").click()
    expect(page.locator(".stats").first).to_contain_text("50 on Black")

    site.open("/roulette/odds?v=1&seed=1&system=martingale&goal=200")
    expect(page.locator(".against-best")).to_contain_text(
        "47.98% of sessions. Martingale does in 24.6"
    )
    site.open("/roulette/compare?v=1&seed=1&system=bold&system=flat&goal=200")
    assert site.rows("Odds side by side")[0][2] == "0.61 points short"

    site.open("/roulette/table?v=1&seed=1&moves=100xblack").fill(goal=200)
    expect(page.locator(".coach")).to_have_text(
        "Best: 20 on any line of six (47.98%). Your chips give up 0.61 points."
    )
    site.fill(goal=50)
    expect(site.alert).to_contain_text("above the bankroll")


def test_a_large_question_shows_a_range_at_once_and_can_be_stopped(site):
    site.open("/roulette/best?v=1&spins=1")
    site.page.goto(f"{site.url}#/roulette/best?v=1&stake=1000&goal=2000")
    expect(site.answer).to_contain_text("turn 1,000 into 2,000 is between")
    site.click("Stop")
    expect(site.page.locator(".badge")).to_have_text("Bounded")
