// Whether the host still has the site. Only a clear answer counts against it.

// Every release has these near the start of its page and of its service worker.
const PAGE_MARK = "<title>Long Odds</title>";
const WORKER_MARK = "longodds ";
const MOST_CHARACTERS = 8000;

/** The start of a file, so that a visit does not download the whole page. @param {Response} response */
async function opening(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (reader && text.length < MOST_CHARACTERS) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  reader?.cancel().catch(() => {});
  return text;
}

/**
 * @param {string} path @param {string} mark
 * @returns {Promise<"ours" | "another's" | "missing" | "unknown">}
 */
async function lookAt(path, mark) {
  try {
    // In this mode a redirect to another host, such as a captive portal's, fails like no network.
    const response = await fetch(path, { cache: "reload", mode: "same-origin" });
    if (response.status === 404 || response.status === 410) return "missing";
    if (!response.ok) return "unknown";
    const text = await opening(response);
    if (!text) return "missing";
    return text.includes(mark) ? "ours" : "another's";
  } catch {
    return "unknown";
  }
}

export async function siteIsGone() {
  const page = await lookAt("./", PAGE_MARK);
  if (page !== "missing") return page === "another's";
  // While a release is being uploaded, the page may be missing for a moment.
  const worker = await lookAt("service-worker.js", WORKER_MARK);
  return worker === "missing" || worker === "another's";
}
