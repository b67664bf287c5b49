// A lean stream sends a brief in the place of a view, after a plain move that does not await the viewer.

import { evolve } from "./evolve.js";

const NOT_AWAITED = { moves: [], playable: [], must_open_with: null };

/** @param {Message | BriefMessage} message @param {View} before @returns {Message} */
export function withView(message, before) {
  if ("view" in message) return message;
  const { events, brief } = message;
  return { events, view: { ...events.reduce(evolve, before), ...NOT_AWAITED, ...brief } };
}
