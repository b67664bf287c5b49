// Nobody may be dealt into a match that they are not looking at: it would cost them a rated loss.

import { readdress } from "../../lib/history.js";
import { currentRoute, routes } from "../../lib/routes.js";
import { ofThisServer } from "../../lib/storage.js";
import * as api from "../../server/api.js";
import { isMe, isQueued } from "../../table/status.js";

/** The match that was left as the page closed. @type {ReturnType<typeof ofThisServer<{id: string, at: number}>>} */
const interrupted = ofThisServer("left-queue");
const LONGEST_RELOAD = 60_000;
let watching = new AbortController();

/** What to ask for, to get a match like this one. @param {View} view */
export const wishFor = ({ game, seats, style, rated }) =>
  /** @type {Posted<"/v1/matches">} */ ({ game, seats: seats.length, style, rated });

/** @param {View} view @param {boolean} [keepalive] */
export async function leaveQueue(view, keepalive) {
  const { id, you, seats } = view;
  if (you !== null && isQueued(view)) await api.freeSeat(id, you, seats[you].player, keepalive);
}

/** Leaves a match that is still waiting when the player goes to another screen. @param {View} view */
export function leaveWithScreen(view) {
  if (!isQueued(view)) return;
  watching.abort();
  watching = new AbortController();
  const moved = () => {
    const { screen, id } = currentRoute();
    if (screen === "game" && id === view.id) return;
    watching.abort();
    // If the server cannot be told, it cannot hear from the player either, and the seat lapses.
    api
      .getGame(view.id)
      .then(leaveQueue)
      .catch(() => {});
  };
  addEventListener("hashchange", moved, { signal: watching.signal });
}

/** A page that closes cannot tell whether it is being reloaded. So it leaves, and `resumed` asks again.
 * @param {Session} session @param {AbortSignal} signal */
export function leaveWithPage({ pacer }, signal) {
  const close = () => {
    if (!isQueued(pacer.latest)) return;
    interrupted.set({ id: pacer.latest.id, at: Date.now() });
    leaveQueue(pacer.latest, true).catch(() => {});
    addEventListener("pageshow", () => location.reload());
  };
  addEventListener("pagehide", close, { signal });
}

/** The game to show in place of one that was left by a reload. @param {View} view @param {AbortSignal} signal */
export async function resumed(view, signal) {
  const { id, at = 0 } = interrupted.get() ?? {};
  if (id !== view.id) return view;
  interrupted.set(null);
  if (Date.now() - at > LONGEST_RELOAD || view.standings.some(({ player }) => isMe(player))) return view;
  await leaveQueue(view).catch(() => {}); // the old page's request may still be on its way
  const next = await api.findMatch(wishFor(view));
  if (signal.aborted) await leaveQueue(next);
  else readdress(routes.game(next.id));
  return next;
}
