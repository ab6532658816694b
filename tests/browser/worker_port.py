"""Speaking to the site's own worker, past the page."""

import json

from build import WEB

STRATEGY = (WEB / "strategies/examples/cargo_rule.py").read_text(encoding="utf-8")

# Records the first port that the page speaks to Python through, and what Python sends back.
TAP_THE_PORT = """const post = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (data, ...rest) {
  if (data?.mostMemory && !window.port) {
    Object.assign(window, { port: this, heard: [] });
    this.addEventListener("message", (event) => heard.push(event.data));
  }
  return post.call(this, data, ...rest);
};"""
ASK = """([command, request]) => new Promise((resolve) => {
  const id = Math.random() * 1e9 | 0;
  port.addEventListener("message", ({ data }) => data.id === id && data.text.startsWith('{"reply"') && resolve(data.text));
  port.postMessage({ id, command, request });
})"""


def running(code):
    """Options that make a dice job run some code first. The page itself would use a sandbox."""
    text = f"{code}\n{STRATEGY}"
    return {"strategy": "own", "strategy_file": [{"name": "own", "text": text}]}


# `time.strptime` is written in C, and imports `_strptime`, which the trimmed library lacks.
LATE_IMPORT = running("import time\nprint(time.strptime('2024-02-29', '%Y-%m-%d').tm_yday)")


def import_late(site, options=LATE_IMPORT):
    return json.loads(site.page.evaluate(ASK, ["scc odds", json.dumps(options)]))["reply"]
