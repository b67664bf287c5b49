// What is left of a game that has been deleted: the result of each who played.

import { html } from "../../../vendor/preact.js";
import { about, isKnown } from "../../games/index.js";
import { useLoaded, useTitle } from "../../lib/hooks.js";
import { dateOf, say } from "../../lib/words.js";
import { myResult } from "../../server/api.js";
import { Bar, pending } from "../../ui/page.js";
import { gameHeadline, ratingChange, standingRow } from "./outcome.js";

/** @param {{id: string, otherwise: Problem}} props `otherwise` is shown if the player has no result. */
export function Result({ id, otherwise }) {
  const { value: result, problem } = useLoaded((signal) => myResult(id, signal, 0), []);
  const title = result && isKnown(result) ? about(result.game).title : "";
  useTitle(title);
  if (!result) return pending(problem?.code === "not_found" ? otherwise : problem);
  return html`
    <${Bar} title=${title || "Cardshed"} note=${dateOf(result.finished_at)} />
    <main class="table"><div class="felt lobby"><section class="panel stack">
      <header><h2>${gameHeadline(result)}</h2><p class="quiet">${say("page-only-result")}</p></header>
      <ol class="standings">${result.standings.map((standing) => standingRow(result, standing, []))}</ol>
      ${ratingChange(result.rating)}
    </section></div></main>`;
}
