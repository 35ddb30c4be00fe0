/**
 * Offers a message by the share sheet, else by the clipboard.
 * @param {string} text
 * @param {string | null} url
 * @returns {Promise<"shared" | "copied" | "failed">}
 */
export async function share(text, url) {
  try {
    await navigator.share(url ? { text, url } : { text });
    return "shared";
  } catch (error) {
    // Closing the sheet is an answer, not a failure to work around.
    if (error instanceof Error && error.name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(asOneText(text, url));
    return "copied";
  } catch {
    return "failed";
  }
}

/**
 * @param {string} text
 * @param {string | null} url
 */
export function asOneText(text, url) {
  return url ? `${text}\n${url}` : text;
}
