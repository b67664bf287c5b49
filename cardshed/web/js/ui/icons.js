import { html } from "../../vendor/preact.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6C9 4 6 4 3 5v13c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v13",
  bot: "M7 8h10a3 3 0 013 3v5a3 3 0 01-3 3H7a3 3 0 01-3-3v-5a3 3 0 013-3zM12 8V4M9 12.5v2M15 12.5v2",
  chat: "M5 5h14a2 2 0 012 2v8a2 2 0 01-2 2h-8l-4 4v-4H5a2 2 0 01-2-2V7a2 2 0 012-2z",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  first: "M6 5v14M18 5l-8 7 8 7",
  flame: "M12 3c1 5 6 7 6 12a6 6 0 01-12 0c0-2 1-4 2-5 1 2 1 2 2 3 0-4 0-7 2-10z",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  last: "M18 5v14M6 5l8 7-8 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  out: "M14 4h6v6M20 4l-9 9M18 14v4a2 2 0 01-2 2H6a2 2 0 01-2-2V8a2 2 0 012-2h4",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c1-7 15-7 16 0",
  play: "M7 5l12 7-12 7z",
  plus: "M12 5v14M5 12h14",
};

/** @param {keyof typeof STROKES} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
