/** Hands the reader a file that the page holds. @param {Blob} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read it only once the reader has said where to keep it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
