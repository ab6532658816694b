// With `embed=1` in its address, the page is one view inside somebody else's.
//
// That holds for a whole page load, and is no setting: `link.params` never has it, so neither do
// saved games or shared links. An embedded page neither reads nor writes what the visitor has saved.

export const EMBED = "embed";

/** @param {string} hash */
const asksToEmbed = (hash) => new URLSearchParams(hash.replace(/^[^?]*/, "")).get(EMBED) === "1";

export const isEmbedded = asksToEmbed(location.hash);

/** @param {string} hash */
export const embedding = (hash) =>
  asksToEmbed(hash) ? hash : `${hash}${hash.includes("?") ? "&" : "?"}${EMBED}=1`;

/** An address on the full site, whether or not this page is embedded. @param {string} hash */
export const fullAddress = (hash) => new URL(hash, location.href).href;

/** @param {string} text */
const quoted = (text) =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

/** The HTML that shows a view in another page. @param {string} hash @param {string} title */
export const embedCode = (hash, title) =>
  `<iframe src=${quoted(fullAddress(embedding(hash)))} title=${quoted(title)} width="100%" height="720" style="border: 0" loading="lazy" allow="clipboard-write; web-share"></iframe>`;

// Storage is chosen as the page loads, so adding or removing `embed=1` by hand loads it again.
// Inside a frame there is no such hand, and the page stays embedded.
addEventListener("hashchange", (event) => {
  if (asksToEmbed(location.hash) === isEmbedded) return;
  if (isEmbedded && window !== parent) {
    history.replaceState(null, "", embedding(location.hash || "#/"));
  } else {
    event.stopImmediatePropagation();
    location.reload();
  }
});
