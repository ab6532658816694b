"""The service worker: when it stays, when it stands down, and what it keeps."""

import threading

from playwright.sync_api import expect

from build import DIST

from .conftest import visit
from .harness import SUB_PATH, Host

OTHER_APP = b"<!doctype html><title>Notes</title><h1>Another app</h1>"
# As the page does it, without the wait for Python.
INSTALL = """async () => {
  const { installing } = await navigator.serviceWorker.register("service-worker.js");
  if (!installing) return "activated";
  await new Promise((done) => installing.onstatechange = () => /activated|redundant/.test(installing.state) && done());
  return installing.state;
}"""
HOLDINGS = """async () => [
  (await navigator.serviceWorker.getRegistrations()).length, await caches.keys()
]"""


def answering(status, body=b"", only=("",), **headers):
    """A host that gives this answer for the paths with these endings."""

    def intercept(handler):
        if not handler.path.endswith(only):
            return False
        handler.send_response(status)
        for name, value in {"Content-Type": "text/html", **headers}.items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body)
        return True

    return intercept


def as_usual(_):
    return False


def hanging_up(_):
    return True


def with_a_login(handler):
    if handler.path == "/login":
        return answering(200, OTHER_APP)(handler)
    return answering(302, Location="/login")(handler)


def install_quickly(page, host):
    host.intercept = as_usual
    page.goto(f"{host.url}licences.txt")
    assert page.evaluate(INSTALL) == "activated"


def test_the_site_stays_unless_the_host_clearly_has_it_no_longer(browser):
    with Host() as host, Host() as portal, browser.new_context() as context:
        page = context.new_page()
        page.add_init_script("delete window.WebAssembly")  # Spares a start of Python at each load.
        install_quickly(page, host)
        page.evaluate("localStorage.work = 'kept'; caches.open('another app')")
        held = page.evaluate(HOLDINGS)
        portal.intercept = answering(200, OTHER_APP, **{"Access-Control-Allow-Origin": "*"})
        released = threading.Event()
        for reason, host.intercept in {
            "no answer": hanging_up,
            "an error": answering(503, OTHER_APP),
            "a refusal": answering(403, OTHER_APP),
            "a captive portal": answering(302, Location=portal.url),
            "an upload under way": answering(404, only=(SUB_PATH, "index.html")),
            "an answer that never comes": lambda _: released.wait(),
        }.items():
            page.goto(host.url)
            assert page.title() == "Long Odds", reason
            assert page.evaluate(HOLDINGS) == held, reason
        released.set()

        for reason, intercept in {
            "nothing there": answering(404, OTHER_APP),
            "one page for every path": answering(200, OTHER_APP),
            "another page over ours": answering(200, OTHER_APP, only=(SUB_PATH,)),
            "an app with a login": with_a_login,
        }.items():
            install_quickly(page, host)
            host.intercept = intercept
            page.goto(host.url)
            # A busy computer may hear from the host too late for the first visit.
            wait_for_holdings(page, [0, ["another app"]])
            if page.title() != "Notes":
                page.reload()
            expect(page.locator("h1"), reason).to_have_text("Another app")
            assert page.evaluate("localStorage.work") == "kept"


def wait_for_holdings(page, wanted):
    for _ in range(300):
        if page.evaluate(HOLDINGS) == wanted:
            return
        page.wait_for_timeout(100)
    assert page.evaluate(HOLDINGS) == wanted


def test_works_offline_is_said_only_while_every_file_is_kept_and_sound(browser):
    wasm = next(DIST.glob("assets/*.wasm"))
    spoilt = answering(200, bytes(wasm.stat().st_size), only=(".wasm",))
    with Host() as host, visit(browser, host.url, service_workers="allow") as site:
        page, claim = site.page, site.page.get_by_text("Works offline")
        host.intercept = spoilt
        first = page.context.new_page()
        first.goto(f"{host.url}licences.txt")
        assert first.evaluate(INSTALL) == "redundant"
        first.close()
        host.intercept = as_usual
        site.open("/")
        expect(claim).to_be_visible()

        host.intercept = spoilt
        page.evaluate(f"""async () => {{
          const cache = await caches.open((await caches.keys())[0]);
          await cache.put("assets/{wasm.name}", new Response("damaged"));
          await cache.put("index.html", new Response("damaged"));
          await cache.delete("licences.txt");
          await fetch("assets/{wasm.name}", {{ cache: "reload" }});
          dispatchEvent(new Event("focus"));
        }}""")
        expect(claim).to_be_hidden()
        assert page.evaluate(f"caches.match('assets/{wasm.name}')") is None

        host.intercept = as_usual
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(claim).to_be_visible()

        host.__exit__()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        site.reload()
        expect(claim).to_be_visible()
        assert "Mozilla" in page.evaluate("fetch('licences.txt').then((file) => file.text())")
        assert site.problems == []
        page.get_by_role("link", name="Download as one file").click()
        expect(site.alert).to_contain_text("is not kept offline")
        site.problems.clear()  # The browser logs the request that failed.
