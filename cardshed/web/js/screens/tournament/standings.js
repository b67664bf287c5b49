// A tournament's entrants, best first once there are results.

import { html, useState } from "../../../vendor/preact.js";
import { download } from "../../lib/download.js";
import { useAttempt } from "../../lib/hooks.js";
import { language, say } from "../../lib/words.js";
import { standings, standingsFile } from "../../server/tournaments.js";
import { isMe } from "../../table/status.js";
import { button } from "../../ui/buttons.js";
import { panel } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { removeButton } from "./organiser.js";
import { pager, usePages } from "./pages.js";
import { entrantName, hasResults, organises, remark, scoreText } from "./status.js";

const PAGE = 100;

/** Each column's heading and number. Phones have room for the first two.
 * @type {[string, (entrant: Entrant) => string][]} */
const COLUMNS = [
  ["page-tournament-score", ({ score }) => scoreText(score)],
  ["page-tournament-points", ({ points }) => points.toLocaleString(language)],
  ["page-tournament-opponents", ({ opponents_score }) => scoreText(opponents_score)],
  ["page-tournament-played", ({ played }) => String(played)],
  ["page-tournament-wins", ({ wins }) => String(wins)],
];

/** @param {Tournament} tournament */
export function standingsTitle(tournament) {
  if (!hasResults(tournament)) return say("page-tournament-entrants");
  return say(
    tournament.status === "finished" ? "page-tournament-final-standings" : "page-tournament-standings",
  );
}

/** The first rows come with the view, and the rest are read only on request. @param {{tournament: Tournament}} props */
export function Standings({ tournament }) {
  const [showsAll, setShowsAll] = useState(false);
  const { ranked, entrants, format } = tournament;
  const firstRows = [
    rows(tournament, tournament.standings),
    ranked > tournament.standings.length &&
      button(say("page-tournament-show-all", { count: ranked }), () => setShowsAll(true)),
  ];
  return panel(standingsTitle(tournament), [
    // Someone who is removed can have a row, and is not counted.
    ranked === entrants &&
      html`<p class="quiet">${say("page-tournament-entrant-count", { count: entrants })}</p>`,
    showsAll ? html`<${AllRows} tournament=${tournament} />` : firstRows,
    hasResults(tournament) &&
      html`<small>${say("page-tournament-score-help", { knockout: String(format === "knockout") })}</small>
        <${Download} tournament=${tournament} />`,
  ]);
}

/** @param {{tournament: Tournament}} props */
function AllRows({ tournament }) {
  const { id, version } = tournament;
  const pages = usePages((cursor, signal) => standings(id, { cursor, limit: PAGE }, signal), version);
  return [pager(pages), rows(tournament, pages.items ?? tournament.standings), problemLine(pages.problem)];
}

/** The player's own row is always there. @param {Tournament} tournament @param {Entrant[]} entrants */
function rows(tournament, entrants) {
  const { you, status } = tournament;
  const isRanked = hasResults(tournament);
  const columns = isRanked ? COLUMNS : [];
  const mayRemove = organises(tournament) && status !== "finished";
  const isElsewhere = you && !entrants.some(({ id }) => id === you.id);
  /** @param {Entrant} entrant */
  const row = (entrant) => html`<tr key=${entrant.id} aria-current=${isMe(entrant.player)}>
    ${isRanked && html`<td class="rank">${entrant.rank}</td>`}
    <th scope="row"><bdi>${entrantName(entrant)}</bdi><small>${remark(tournament, entrant)}</small></th>
    ${columns.map(([, text], index) => html`<td class=${index > 1 ? "wide" : "figure"}>${text(entrant)}</td>`)}
    ${mayRemove && html`<td class="deed">${removeButton(tournament, entrant)}</td>`}
  </tr>`;
  const head = html`<thead><tr>
    <th><span class="unseen">${say("page-tournament-rank")}</span></th>
    <th><span class="unseen">${say("page-tournament-name")}</span></th>
    ${columns.map(([id], index) => html`<th class=${index > 1 ? "wide" : "figure"}>${say(id)}</th>`)}
    ${mayRemove && html`<td />`}
  </tr></thead>`;
  return html`<table class="ranking">
    ${isRanked && head}<tbody>${entrants.map(row)}</tbody>${isElsewhere && html`<tfoot>${row(you)}</tfoot>`}
  </table>`;
}

/** @param {{tournament: Tournament}} props */
function Download({ tournament: { id, name } }) {
  const { run, busy, problem } = useAttempt();
  const save = async () => download(await standingsFile(id), `${name}.csv`);
  return [button(say("page-tournament-download"), () => run(save), { off: busy }), problemLine(problem)];
}
