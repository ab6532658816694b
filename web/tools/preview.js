// The tags that give a shared link its picture.

export const PREVIEW = "preview.png";

/** Most sites that show previews need the picture's whole address. @param {string} site */
function pictureAddress(site) {
  if (!site) return PREVIEW;
  if (!/^https?:\/\/[^\s"&?#]+$/.test(site)) {
    console.error(`LONGODDS_URL must be like https://example.org/odds/, but it is “${site}”.`);
    process.exit(1);
  }
  return new URL(PREVIEW, site.replace(/\/*$/, "/")).href;
}

/**
 * There is no `og:url`: it would replace a shared address, and lose the game after its `#`.
 * @param {string} site the site's address, if it is known
 */
export function previewTags(site) {
  const picture = pictureAddress(site);
  return [
    `<meta property="og:image" content="${picture}">`,
    '<meta property="og:image:width" content="1200">',
    '<meta property="og:image:height" content="630">',
    '<meta property="og:image:alt" content="Dice, a roulette wheel and lottery balls on green felt">',
    '<meta name="twitter:card" content="summary_large_image">',
  ].join("");
}
