// The players whose tokens this browser holds. Only signing out and deletion drop a token. One that is
// refused is set aside, since the server may only have the wrong data for now.

import { isOwnPage, ofThisServer, recall, remember } from "../lib/storage.js";

/** @typedef {Remembered["player"] & {isRefused?: boolean}} Held */
/** @typedef {{current: Held | null, aside: Held[], signedOut?: string}} Players `aside` has the latest first. */

const MAX_OTHERS = 10;
const LOOK_EVERY = 5000;

/** @type {ReturnType<typeof ofThisServer<Players>>} */
const stored = ofThisServer("players");
/** The tokens that the server knew when it was last asked. @type {Set<string> | null} */
let working = null;

/** Earlier releases kept one player for the whole host, so each server there tries that one. @returns {Players} */
export const held = () => stored.get() ?? { current: recall("player"), aside: [] };

/** @param {string} token */
export const isWorking = (token) => Boolean(working?.has(token));

/** Those whom this browser can switch to. */
export const otherPlayers = () =>
  held().aside.filter(({ id, token }) => isWorking(token) && id !== held().current?.id);

/** @param {Partial<Players>} changes */
export const change = (changes) => stored.set({ ...held(), ...changes });

/** @param {Held} player */
export function become({ id, name, token }) {
  const { current, aside } = held();
  const others = [...(current ? [current] : []), ...aside].filter((other) => other.token !== token);
  stored.set({ current: { id, name, token }, aside: others });
  return findPlayers();
}

/** @param {string} token */
export function refuse(token) {
  if (held().current?.token !== token) return;
  stored.set(withoutCurrent(held()));
  findPlayers();
}

/** @param {(player: Held) => boolean} hasEnded */
export function drop(hasEnded) {
  const [{ current, aside }, earlier] = [held(), recall("player")];
  stored.set({
    current: current && !hasEnded(current) ? current : null,
    aside: aside.filter((player) => !hasEnded(player)),
  });
  if (earlier && hasEnded(earlier)) remember("player", null);
}

/** For a player who has signed out here, or is deleted. @param {string} player */
export async function forget(player) {
  drop(({ id }) => id === player);
  await ask("forget", { player });
}

/** Asks now, and again for as long as a player may be missing. */
export function watchPlayers() {
  const isMissing = () => !working || (!held().current && held().aside.some(({ isRefused }) => isRefused));
  setInterval(() => document.hidden || (isMissing() && findPlayers()), LOOK_EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || findPlayers());
  return findPlayers();
}

/** Learns which tokens work, with those that the cookies kept, and has the current player's cookie renewed.
 * @returns {Promise<void>} */
export async function findPlayers() {
  const before = held();
  /** @type {{items?: Held[]} | null} */
  const reply = await ask("players", {
    token: before.current?.token,
    others: [...before.aside, recall("player")].flatMap((other) => other?.token ?? []).slice(0, MAX_OTHERS),
    secure: location.protocol === "https:",
  });
  working = reply?.items ? new Set(reply.items.map(({ token }) => token)) : null;
  if (!reply?.items) return;
  if (JSON.stringify(held()) !== JSON.stringify(before)) return findPlayers();
  const after = reconciled(before, reply.items);
  // An earlier release's player may be another server's, and then nobody has been signed out.
  stored.set(stored.get() ? after : { ...after, signedOut: undefined });
  if (after.current && after.current.token !== before.current?.token) return findPlayers();
}

/** @param {Players} players @param {Held[]} known @returns {Players} */
function reconciled(players, known) {
  const asKnown = (/** @type {Held} */ player) => known.find(({ token }) => token === player.token);
  const now = players.current && !asKnown(players.current) ? withoutCurrent(players) : players;
  const found = known.filter(({ token }) => ![now.current, ...now.aside].some((one) => one?.token === token));
  const current = now.current ?? now.aside.find((one) => one.isRefused && asKnown(one)) ?? found[0];
  const aside = [...now.aside, ...found].filter((one) => one !== current);
  return current ? { current: asKnown(current) ?? current, aside } : { ...now, aside };
}

/** @param {Players} players @returns {Players} */
const withoutCurrent = ({ current, aside }) => ({
  current: null,
  aside: current ? [{ ...current, isRefused: true }, ...aside] : aside,
  signedOut: current?.name,
});

/** Null unless the server itself answers. It is asked before the page has words for a problem.
 * @param {string} route @param {object} body */
const ask = (route, body) =>
  !isOwnPage
    ? null
    : fetch(`web/browser/${route}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(4000),
      })
        .then((reply) => (reply.ok ? reply.json() : null))
        .catch(() => null);
