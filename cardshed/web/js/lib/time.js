/** Resolves after a while, or at once when the signal aborts. */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

let skew = 0;

/** Deadlines are the server's, and a phone's clock may be minutes off. The header has whole seconds only. */
export function setClockBy(response) {
  const difference = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  skew = Math.abs(difference) > 2000 ? difference : 0;
}

export function secondsUntil(deadline) {
  return Math.max(0, Math.ceil((Date.parse(deadline) - Date.now() - skew) / 1000));
}

export function clockFace(seconds) {
  if (seconds >= 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
