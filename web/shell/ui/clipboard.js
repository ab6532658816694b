// Copying text, which a browser may refuse, and which plain HTTP does not offer.

/** Whether the text is now on the clipboard. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
