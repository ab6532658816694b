"""From navigation to the first answer, in a browser with nothing cached."""

import gzip
from statistics import median

from build import DIST

from ..browser.harness import PATIENCE, SUB_PATH

RUNS = 5

STOCK_PAGE = """<!doctype html><script>
const source = `import { loadPyodide } from "${location.origin}/pyodide/pyodide.mjs";
  postMessage((await loadPyodide()).runPython("1 + 1"));`;
new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" })
  .onmessage = () => { document.documentElement.dataset.answered = performance.now(); };
</script>"""

WATCH_FOR_A_MOVE = """new MutationObserver(() => {
  if (document.querySelector(".die.ship, .die:not([data-face='0'])")) {
    document.documentElement.dataset.answered ??= performance.now();
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-face"] });"""


def _seconds_to_answer(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH_FOR_A_MOVE)
        page.goto(url)
        answered = page.locator("html[data-answered]").get_attribute("data-answered", timeout=PATIENCE)
        return float(answered) / 1000


def start_up_seconds(browser, host):
    """The medians for this site's first throw and for stock Pyodide's first answer."""
    urls = f"{host.url}#/scc?v=1&seed=1&moves=t", f"{host.origin}/bench/stock.html"
    runs = [[_seconds_to_answer(browser, url) for url in urls] for _ in range(RUNS)]
    return [median(times) for times in zip(*runs, strict=True)]


def compressed_bytes(host):
    """Every file of the site that was asked for, gzipped: also those that follow the first move."""
    paths = {path.removeprefix(SUB_PATH) or "index.html" for path in host.requests if path.startswith(SUB_PATH)}
    return sum(len(gzip.compress((DIST / path).read_bytes(), 6)) for path in paths)
