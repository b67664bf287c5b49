// Who sits at each table of a stage. A table is a link to its game.

import { html, useState } from "../../../vendor/preact.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { games, seating } from "../../server/tournaments.js";
import { seatName } from "../../table/names.js";
import { isMe } from "../../table/status.js";
import { classes } from "../../ui/buttons.js";
import { select } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { pager, usePages } from "./pages.js";
import { entrantName } from "./status.js";

const PAGE = 20;

/** @param {Tournament} tournament @param {number} limit */
export const useSeating = ({ id, version }, limit) =>
  usePages((cursor, signal) => seating(id, { cursor, limit }, signal), version);

/** @param {Api["StageTable"]} table @param {"a" | "div"} tag On a big screen it is no link, and nobody's own. */
export const tableCard = ({ table, game_id, play_off, playing, entrants }, tag) =>
  html`<li key=${game_id} class=${classes(playing && "playing")}>
    <${tag} ...${tag === "a" && { href: routes.game(game_id), "aria-current": entrants.some(({ player }) => isMe(player)) }}>
      <h3>${say("page-tournament-table", { table, playoff: String(play_off) })}</h3>
      <span class="unseen">${say("page-tournament-table-state", { playing: String(playing) })}</span>
      ${entrants
        .toSorted((one, other) => (one.rank ?? 0) - (other.rank ?? 0))
        .map((one) => html`<p>${one.rank && html`<b>${one.rank}</b>`}<bdi>${entrantName(one)}</bdi></p>`)}
    <//>
  </li>`;

/** @param {{tournament: Tournament}} props */
export function Seating({ tournament }) {
  const { id, stage: latest } = tournament;
  const [earlier, setEarlier] = useState(/** @type {number | null} */ (null));
  /** @type {[number | null, string][]} */
  const stages = Array.from({ length: latest }, (_, index) => [
    index + 1 < latest ? index + 1 : null,
    say("page-tournament-stage", { stage: index + 1, stages: 0 }),
  ]);
  return panel(say("page-tournament-tables"), [
    latest > 1 && select(say("page-tournament-which-stage"), stages, earlier, setEarlier),
    earlier
      ? html`<${EarlierTables} key=${earlier} id=${id} stage=${earlier} />`
      : html`<${LatestTables} key=${latest} tournament=${tournament} />`,
    html`<small>${say("page-tournament-tables-help")}</small>`,
  ]);
}

/** @param {{tournament: Tournament}} props */
function LatestTables({ tournament }) {
  const pages = useSeating(tournament, PAGE);
  return [
    pager(pages),
    html`<ol class="seating">${pages.items?.map((table) => tableCard(table, "a"))}</ol>`,
    problemLine(pages.problem),
  ];
}

/** @param {{id: string, stage: number}} props */
function EarlierTables({ id, stage }) {
  const pages = usePages((cursor, signal) => games(id, { stage, cursor, limit: PAGE }, signal), stage);
  /** @param {View} game */
  const card = (game) => html`<li key=${game.id}>
    <a href=${routes.game(game.id)} aria-current=${game.you !== null}>
      ${game.seats.map((_, seat) => html`<p><bdi>${seatName(game, seat)}</bdi></p>`)}
    </a>
  </li>`;
  return [pager(pages), html`<ol class="seating">${pages.items?.map(card)}</ol>`, problemLine(pages.problem)];
}
