from playwright.sync_api import expect

from ..helpers import FROZEN
from .conftest import TOUCH, profile

NEWS = "Since 4 July we won $104: $5.20 each."
HISTORY = "2026-07-04,1 2 3 40 41,7\n2026-07-08,1 2 3 4 50,7\n2026-07-11,20 30 40 50 60,9\n"


def test_a_pool_goes_through_two_weeks(browser, host, tmp_path):
    with profile(browser, tmp_path, host.url, **TOUCH) as site:
        site.open("/lotto/check").page.get_by_text("Members and their shares").click()
        site.fill(members=20, tickets="Ann: 1 2 3 4 5 + 6\nBo: 11 12 13 14 15 + 9")
        site.fill(draw="1 2 3 40 41 7", draw_date="2026-07-04")
        expect(site.answer).to_have_text("On 4 July 2026 we won $7: $0.35 each.")
        site.button("Mark as checked").dblclick()
        expect(site.answer).to_have_text("There is no new draw since 4 July.")
        site.settle()
    with profile(
        browser, tmp_path, host.url, permissions=["clipboard-read", "clipboard-write"], **TOUCH
    ) as site:
        site.open("/lotto/check").fill(draw="1 2 3 4 50 7", draw_date="2026-07-08")
        expect(site.answer).to_have_text("Since 4 July we won $100: $5 each.")
        site.click("Add another draw")
        site.fill(against="history", history=HISTORY)
        expect(site.answer).to_have_text(NEWS)
        assert [(row["Draw"], row["Amount"]) for row in site.csv("Winning lines")] == [
            ("2026-07-11", "4"),
            ("2026-07-08", "100"),
            ("2026-07-04", "7"),
        ]
        site.click("Mark as checked")
        expect(site.answer).to_have_text("There is no new draw since 11 July.")
        site.click("Undo")
        expect(site.answer).to_have_text(NEWS)
        site.click("Copy the summary")
        assert NEWS in site.page.evaluate("navigator.clipboard.readText()")
        assert site.page.evaluate("document.documentElement.scrollWidth") <= 360

        site.open("/saved").upload("Import", (FROZEN / "pool-v1.json").read_text(encoding="utf-8"))
        site.click("Resume Club")
        expect(site.answer).to_have_text("Since 4 July we won $80: $20 a share.")
        expect(site.page.get_by_text("That is $90. Playing these draws costs $6.")).to_be_visible()
