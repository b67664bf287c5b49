// Goes with an entrant to every screen. It takes them to each new table once. If they then go elsewhere, it
// shows how that table stands. It also passes on the organiser's announcements.

import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { useRecent } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { isolated, say } from "../../lib/words.js";
import { getGame } from "../../server/api.js";
import { asProblem } from "../../server/http.js";
import { me } from "../../server/player.js";
import { getTournament } from "../../server/tournaments.js";
import { awaitsMe, isMe, isOver } from "../../table/status.js";
import { banner } from "../../ui/banner.js";
import { useCall } from "../../ui/call.js";
import { Clock } from "../../ui/clock.js";
import { useTurnAlert } from "../game/device.js";
import { accept, attend, attended, note, streamed, useKnown, usePolling, useVisible } from "./following.js";
import { isFarOff, isSlow } from "./status.js";

const [LOOK_EVERY, LOOK_AT_TABLE_EVERY, LOOK_SELDOM] = [4000, 2000, 60_000];
/** When one table follows another at once, the result stays for so long, or for a fifth of the time for a move. */
const LAST_LOOK = 4000;

/** A big screen is everyone's, and stays as it is. @param {{route: Route}} props */
export default function Escorts({ route }) {
  const all = route.screen === "screen" ? [] : Object.entries(attended.get() ?? {});
  return all.map(([id, notes]) => html`<${Escort} key=${id} id=${id} route=${route} ...${notes} />`);
}

/** @param {{id: string, route: Route} & import("./following.js").Notes} props */
function Escort({ id, route, led, heard }) {
  const tournament = useKnown(id);
  const isLeisurely = tournament && (isSlow(tournament) || isFarOff(tournament));
  /** @param {AbortSignal} signal */
  async function look(signal) {
    if (streamed.has(id)) return;
    await getTournament(id, signal).then(
      accept,
      (error) => asProblem(error).code === "not_found" && attend(id, false),
    );
  }
  usePolling(look, isLeisurely ? LOOK_SELDOM : LOOK_EVERY, [me()?.token]);

  const table = tournament?.your_game ?? undefined;
  const isAtTable = route.screen === "game" && route.id === table;
  useLayoutEffect(() => void (isAtTable && note(id, { led: table })), [isAtTable, table]);
  const [explained, setExplained] = useState("");
  if (!tournament) return null;

  const isShown = route.screen === "tournament" && route.id === id;
  const said = tournament.announcements.at(-1);
  /** @param {string} text @param {() => void} close */
  const notice = (text, close) => html`<div class="announced">${banner(text, null, close)}</div>`;
  return [
    // The first page lists the tables of a slow one, and nobody is to be taken from what they are doing.
    table &&
      !isAtTable &&
      (isShown || !isSlow(tournament)) &&
      html`<${OwnTable} key=${table} id=${table} tournament=${tournament} route=${route} led=${led} />`,
    isAtTable && tournament.you?.in_play_off && explained !== table
      ? notice(say("page-tournament-play-off"), () => setExplained(route.id))
      : said &&
        said.id !== heard &&
        !isShown &&
        notice(say("page-tournament-announcement", { text: isolated(said.text) }), () =>
          note(id, { heard: said.id }),
        ),
  ];
}

/** The game itself is asked, since the tournament hears of its end a moment later.
 * @param {{id: string, tournament: Tournament, route: Route, led?: string}} props */
function OwnTable({ id, tournament, route, led }) {
  const [game, setGame] = useState(/** @type {View | null} */ (null));
  usePolling(
    (signal) => getGame(id, signal).then(setGame),
    isSlow(tournament) ? LOOK_SELDOM : LOOK_AT_TABLE_EVERY,
    [],
  );
  const isOwn =
    game && !isOver(game) && (game.you !== null || game.seats.some(({ held_for }) => isMe(held_for)));
  const isNew = led !== id;
  const isJustDealt = useRecent(Math.min(LAST_LOOK, 200 * tournament.turn_seconds), id);
  const seesResult = isJustDealt && route.screen === "game" && route.id === led;
  // Of several tabs, only the one that is looked at goes there.
  const isDue = useVisible() && isOwn && isNew && !seesResult;
  useLayoutEffect(() => void (isDue && location.assign(routes.game(id))), [isDue]);
  return isOwn && html`<${TableCall} game=${game} isNew=${isNew} name=${tournament.name} />`;
}

/** @param {{game: View, isNew: boolean, name: string}} props */
function TableCall({ game, isNew, name }) {
  const isMyTurn = awaitsMe(game);
  const state = game.you === null ? "lost" : isMyTurn && !isNew ? "turn" : isNew ? "ready" : "playing";
  const text = say("page-tournament-call", { state });
  useCall(state !== "playing" && text, name, true);
  useTurnAlert(isMyTurn);
  return html`<aside class="own-table ${state}" aria-label=${name}>
    <p role="status">${text} ${isMyTurn && game.deadline && html`<${Clock} deadline=${game.deadline} />`}</p>
    <a class="button primary" href=${routes.game(game.id)}>${say("page-tournament-to-table")}</a>
  </aside>`;
}
