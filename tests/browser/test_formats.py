from playwright.sync_api import expect


def test_uk_lotto_opens_with_two_rounds_and_a_custom_game_can_be_keno(site):
    site.open("/lotto/odds?v=1&game=uk-lotto")
    expect(site.answer).to_contain_text("1 in 9.2")
    site.fill(game="powerball")
    site.fill(game="uk-lotto")
    expect(site.answer).to_contain_text("1 in 4.88")
    assert "rounds=2" in site.page.url
    site.fill(game="custom")
    site.fill(balls=45, drawn=6, extra="bonus")
    site.fill(extra_drawn=2)
    expect(site.page.locator("main")).to_contain_text("1 in 678,755")
    site.fill(extra="none", balls=80, drawn=20, picked=4)
    expect(site.answer).to_contain_text(
        "matches 4 with a chance of 1 in 326. Its chance of at least one match is 69.2%."
    )
    expect(site.page).to_have_title(
        "20 of 80, 4 picked: the chance to match 4 is 1 in 326 · Long Odds"
    )
    expect(site.page.locator("main")).not_to_contain_text("no effect")
