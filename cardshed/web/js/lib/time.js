/** Resolves after a while, or at once when the signal aborts.
 * @param {number} milliseconds @param {AbortSignal} [signal] @returns {Promise<void>} */
export function sleep(milliseconds, signal) {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

let skew = 0;

/** Deadlines are the server's, and a phone's clock may be minutes off. The header has whole seconds only.
 * @param {Response} response */
export function setClockBy(response) {
  const difference = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
  skew = Math.abs(difference) > 2000 ? difference : 0;
}

/** @param {string} deadline */
export const secondsUntil = (deadline) =>
  Math.max(0, Math.ceil((Date.parse(deadline) - Date.now() - skew) / 1000));
