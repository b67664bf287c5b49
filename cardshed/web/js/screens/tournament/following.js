// What this tab knows of each tournament. A browser allows only six connections to a server, so a tab never holds
// a tournament's stream beside a game's: the screens that show one stream it, and elsewhere it is polled.

import { useState } from "../../../vendor/preact.js";
import { useLoaded, useTask } from "../../lib/hooks.js";
import { ofThisServer } from "../../lib/storage.js";
import { Store, useStore } from "../../lib/store.js";
import { sleep } from "../../lib/time.js";
import { me } from "../../server/player.js";
import { follow } from "../../server/stream.js";
import { getTournament } from "../../server/tournaments.js";
import { useStyles } from "./styles.js";

/** For so long, a view of an earlier version has been overtaken. Later it means that the server has gone back. */
const OVERTAKEN_FOR = 5000;
/** The organiser may still announce something when the stream has ended. */
const AFTERMATH_EVERY = 15_000;

/** @type {Map<string, {view: Tournament, player?: string, at: number}>} */
const known = new Map();
const news = new Store();
/** The tournaments that a screen is streaming. @type {Set<string>} */
export const streamed = new Set();

/** @typedef {{led?: string, heard?: string}} Notes The latest table that the player was taken to, and the latest
 * announcement that they have seen. */

/** The unfinished tournaments that this browser's player has entered. app.js reads it too.
 * @type {ReturnType<typeof ofThisServer<Record<string, Notes>>>} */
export const attended = ofThisServer("tournaments");

/** @param {string} id @param {Notes} notes */
export function note(id, notes) {
  const all = attended.get();
  if (all?.[id]) attended.set({ ...all, [id]: { ...all[id], ...notes } });
}

/** @param {string} id @param {boolean} isAttended */
export function attend(id, isAttended) {
  const { [id]: notes, ...others } = attended.get() ?? {};
  if (isAttended !== Boolean(notes)) attended.set(isAttended ? { ...others, [id]: {} } : others);
}

/** Takes in a view, from a reply or from the stream. @param {Tournament} view */
export function accept(view) {
  const before = known.get(view.id);
  if (before && view.version < before.view.version && Date.now() - before.at < OVERTAKEN_FOR) return view;
  known.set(view.id, { view, player: me()?.id, at: Date.now() });
  attend(view.id, Boolean(view.you && !view.you.removed && view.status !== "finished"));
  news.changed();
  return view;
}

/** The latest view that has come, once it can be drawn. @param {string} id @returns {Tournament | undefined} */
export function useKnown(id) {
  useStore(news);
  const { view, player } = (useStyles() && known.get(id)) || {};
  const isOwn = player === me()?.id;
  return !view || isOwn ? view : { ...view, you: null, your_game: null, invite: null, announcements: [] };
}

/** For a screen that shows the tournament. @param {string} id */
export function useStreamed(id) {
  const tournament = useKnown(id);
  const [connection, setConnection] = useState(/** @type {Connection} */ ("connecting"));
  const look = (/** @type {AbortSignal} */ signal) => getTournament(id, signal).then(accept);
  const hasEnded = connection === "ended";
  const { value, problem } = useLoaded(
    look,
    [me()?.token, hasEnded],
    hasEnded && tournament?.you ? AFTERMATH_EVERY : 0,
  );
  useTask(
    (signal) => {
      if (!value) return;
      streamed.add(id);
      signal.addEventListener("abort", () => streamed.delete(id));
      const onMessage = (/** @type {unknown} */ _, /** @type {Tournament} */ view) => accept(view);
      follow(() => `v1/tournaments/${id}/stream`, { signal, onMessage, onState: setConnection });
    },
    [Boolean(value), me()?.token],
  );
  return { tournament, problem, connection: problem?.isOutage && !hasEnded ? "reconnecting" : connection };
}

/** Unlike `useLoaded`, it goes on in a hidden tab, whose player may have to be called.
 * @param {(signal: AbortSignal) => Promise<unknown>} look @param {number} every @param {unknown[]} inputs */
export function usePolling(look, every, inputs) {
  const isVisible = useVisible(); // a phone that wakes looks at once
  useTask(
    async (signal) => {
      while (!signal.aborted) {
        await look(signal).catch(() => {}); // the next look makes up for it
        await sleep(every, signal);
      }
    },
    [every, isVisible, ...inputs],
  );
}

export function useVisible() {
  const [, redraw] = useState({});
  useTask((signal) => document.addEventListener("visibilitychange", () => redraw({}), { signal }), []);
  return !document.hidden;
}
