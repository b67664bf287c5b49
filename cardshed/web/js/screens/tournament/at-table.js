// What a tournament adds to one of its tables. screens/game/tournament.js fetches it.

import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { useLoaded, useRecent } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { me } from "../../server/player.js";
import { getTournament } from "../../server/tournaments.js";
import { isMe, isOver } from "../../table/status.js";
import { button } from "../../ui/buttons.js";
import { accept, useKnown, useStreamed, useVisible } from "./following.js";
import { awaitedForMe, ownState } from "./status.js";

const RESULT_STAYS = 10_000;

/** The visits that began before their table ended. Whoever opens an old one has come to look at it.
 * @type {WeakSet<Session>} */
const sawItPlayed = new WeakSet();

/** @typedef {{id: string, session: Session}} Props */

/** Finds out whether the player is an entrant, who is then escorted. @param {Props} props */
export function Arrival({ id, session }) {
  const { pacer } = session;
  if (!isOver(pacer.view)) sawItPlayed.add(session);
  useLoaded((signal) => getTournament(id, signal).then(accept), [me()?.token, pacer.latest.you]);
  const next = useKnown(id)?.your_game;
  const isLate = Boolean(next) && next !== pacer.latest.id && isOver(pacer.latest);
  // The result must be seen before they are taken on.
  useLayoutEffect(() => void (isLate && pacer.finishWithin(0)), [isLate]);
  return null;
}

/** For the top bar. The tournament's view numbers only the player's own table. @param {Props} props */
export function Label({ id, session }) {
  const tournament = useKnown(id);
  if (!tournament) return null;
  const { name, you, your_game } = tournament;
  const table = your_game === session.pacer.latest.id && you?.table;
  const number = table && say("page-tournament-table", { table, playoff: String(you.in_play_off) });
  return html`<span class="which-table">${number && `${number} · `}<bdi>${name}</bdi></span>`;
}

/** Only the tournament knows whether a seat that the table holds for someone is still theirs.
 * @param {Props & {children: unknown}} props */
export function Seat({ id, session, children }) {
  const tournament = useKnown(id);
  const game = session.pacer.latest;
  if (!tournament || tournament.your_game === game.id) return tournament && children;
  const hasPlayedHere = game.standings.some(({ player }) => isMe(player));
  const isRemoved = hasPlayedHere && (tournament.you?.removed ?? true);
  return isRemoved && html`<p class="quiet">${say("page-tournament-you-removed")}</p>`;
}

/** Leads back to the standings. @param {Props} props */
export function End({ id, session }) {
  const { tournament } = useStreamed(id);
  const [stays, setStays] = useState(!sawItPlayed.has(session));
  const isVisible = useVisible();
  const isSeen = !useRecent(RESULT_STAYS, isVisible) && isVisible;
  const isLeaving = !stays && Boolean(tournament?.you);
  useLayoutEffect(() => {
    if (!isSeen || !isLeaving) return;
    // Someone who has opened a sheet, such as the chat, is not done here.
    if (document.querySelector("dialog[open]")) setStays(true);
    else location.assign(routes.tournament(id));
  }, [isSeen, isLeaving]);
  const own = (tournament?.you?.paused || tournament?.you?.out) && ownState(tournament);
  return html`
    <p class="quiet table-end" role="status">
      ${tournament && awaitedForMe(tournament)} ${own} ${isLeaving && say("page-tournament-standings-follow")}
    </p>
    <div class="row">
      ${isLeaving && button(say("page-tournament-stay"), () => setStays(true))}
      <a class="button primary" href=${routes.tournament(id)}>${say("page-tournament-to-standings")}</a>
    </div>`;
}
