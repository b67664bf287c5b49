// The player's finished games: as a list that leads to their standings, and as their rating over time.

import { html } from "../../../vendor/preact.js";
import { about, isKnown } from "../../games/index.js";
import { useLoaded } from "../../lib/hooks.js";
import { useKeptList } from "../../lib/returning.js";
import { routes } from "../../lib/routes.js";
import { dateOf, isolated, say, signed } from "../../lib/words.js";
import { myResults } from "../../server/lists.js";
import { nameFor, placeName } from "../../table/names.js";
import { isMe } from "../../table/status.js";
import { classes } from "../../ui/buttons.js";
import { chart } from "../../ui/chart.js";
import { moreButton } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";

export function Results() {
  const { items, more, problem, place } = useKeptList(
    "results",
    (cursor, signal) => myResults({ cursor, limit: 10 }, signal),
    [],
  );
  return html`
    ${items?.length === 0 && html`<p class="quiet">${say("page-no-results")}</p>`}
    <ul class="entries" ...${place}>${items?.filter(isKnown).map(result)}</ul>
    ${moreButton(more)}${problemLine(problem)}`;
}

/** @param {Awaited<ReturnType<typeof myResults>>["items"][number]} result */
function result({ game_id, game, finished_at, rounds_finished, standings, rating }) {
  const place = rounds_finished > 0 && standings.find(({ player }) => isMe(player))?.rank;
  const others = standings.filter(({ player }) => !isMe(player)).map((other) => isolated(nameFor(other)));
  return html`<li key=${game_id}><a href=${routes.game(game_id)}>
    <span><b>${about(game).title}</b><small>${dateOf(finished_at)}</small><small class="names">${others.join(", ")}</small></span>
    ${rating && html`<small>${signed(rating.after - rating.before)}</small>`}
    ${place && html`<span class=${classes("tag", place === 1 && "placed")}>${placeName(place, standings.filter(({ rank }) => rank).length)}</span>`}
  </a></li>`;
}

/** @param {{game: GameName}} props */
export function RatingChart({ game }) {
  const { value } = useLoaded((signal) => myResults({ game, limit: 100 }, signal), []);
  const changes = value?.items.flatMap(({ rating }) => rating ?? []).reverse() ?? [];
  if (!changes.length) return null;
  const ratings = [changes[0].before, ...changes.map(({ after }) => after)];
  const label = say("page-rating-chart", {
    games: changes.length,
    from: ratings[0],
    to: ratings[changes.length],
  });
  return html`${chart({ label, dots: ratings.map((y, x) => ({ x, y })), last: changes.length })}<small aria-hidden="true">${label}</small>`;
}
