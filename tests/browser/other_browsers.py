"""`python3 build.py browsers`: start-up, a move of each game and a visitor's strategy, in Firefox
and WebKitGTK, for both editions. Playwright cannot drive Debian's builds, so this uses Selenium."""

import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from build import DIST

from ..helpers import ask
from .harness import Host

NEEDS = "This needs firefox, geckodriver, WebKitWebDriver and xvfb-run; see docs/hosting.md."


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[0]} is not on the PATH. {NEEDS}"
    )


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(
        next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser")
    )
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def check(driver, url):
    steps = [
        ("/scc", "Throw", ", ".join(map(str, ask("scc play", seed=1, moves="t")["dice"]))),
        (
            "/roulette",
            "Spin",
            "{pocket} {colour}.".format(**ask("roulette play", seed=1)["spins"][0]),
        ),
        ("/lotto", "Draw", " ".join(map(str, ask("lotto draw", seed=1)["balls"]))),
        ("/roulette/code", "Run", "lose 31.32"),
    ]
    wait = WebDriverWait(driver, 90)
    driver.get(url)
    wait.until(
        lambda it: it.find_element("css selector", "html[data-engine=ready]"),
        "Python did not start",
    )
    for route, button, expected in steps:
        driver.execute_script("location.hash = arguments[0]", f"{route}?v=1&seed=1")
        wait.until(
            lambda it, name=button: it.find_element("xpath", f"//button[.='{name}']")
        ).click()
        wait.until(
            lambda it, text=expected: text in it.find_element("tag name", "main").text,
            f"{route} never showed {expected}",
        )


def main():
    if not os.environ.get("DISPLAY"):
        command = [program("xvfb-run"), "-a", sys.executable, "-m", __spec__.name]
        os.execv(command[0], command)
    with Host() as host:
        for name, start in (("Firefox", firefox), ("WebKitGTK", webkit)):
            for edition, url in (
                ("hosted", host.url),
                ("one file", (DIST / "longodds.html").as_uri()),
            ):
                with start() as driver:
                    check(driver, url)
                    print(
                        f"{name} {driver.capabilities['browserVersion']}, {edition}: passed",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
