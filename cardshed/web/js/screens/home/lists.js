// Lists of games. Those on the first page keep themselves up to date.

import { html, useState } from "../../../vendor/preact.js";
import { about, isKnown } from "../../games/index.js";
import { useList, useLoaded } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { myGames, publicGames } from "../../server/lists.js";
import { nameOf } from "../../table/names.js";
import { awaitsMe, isMe, isOver, openSeats, roundLabel } from "../../table/status.js";
import { button, classes } from "../../ui/buttons.js";
import { moreButton } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";

const EVERY = 4000;
const SHOWN_AT_FIRST = 2;

export function RunningGames() {
  const { items, more } = useList(
    (cursor, signal) => myGames({ status: "unfinished", cursor }, signal),
    [],
    EVERY,
  );
  const views = items?.toSorted((one, other) => Number(awaitsMe(other)) - Number(awaitsMe(one)));
  return views?.length
    ? html`<${Listing} title=${say("page-your-games")} views=${views} more=${more} />`
    : null;
}

/** Those with room come first. */
export function LiveTables() {
  const { value: views, problem } = useLoaded(
    async (signal) => {
      const lists = await Promise.all([
        publicGames({ joinable: true }, signal),
        publicGames({ status: "playing" }, signal),
      ]);
      const byId = new Map(lists.flatMap(({ items }) => items).map((view) => [view.id, view]));
      return [...byId.values()].filter(({ you }) => you === null);
    },
    [],
    EVERY,
  );
  const empty = views?.length === 0 && html`<p class="quiet">${say("page-no-tables")}</p>`;
  return [
    problemLine(problem),
    views && html`<${Listing} title=${say("page-live-tables")} views=${views}>${empty}<//>`,
  ];
}

export function AllGames() {
  const { items, more, problem } = useList((cursor, signal) => myGames({ cursor }, signal), []);
  return [
    items?.length === 0 && say("page-no-games"),
    entries(items ?? []),
    moreButton(more),
    problemLine(problem),
  ];
}

/** @param {{title: string, views: View[], more?: (() => void) | null, children?: unknown}} props */
function Listing({ title, views, more, children }) {
  const [isOpen, setOpen] = useState(false);
  const isCut = !isOpen && views.length > SHOWN_AT_FIRST;
  return html`<section class="listing" aria-label=${title}>
    <header>
      <h2>${title}</h2>
      ${isCut && button(say("page-show-all", { count: views.length }), () => setOpen(true), { kind: "plain" })}
    </header>
    ${children}${entries(isCut ? views.slice(0, SHOWN_AT_FIRST) : views)}${isOpen && moreButton(more)}
  </section>`;
}

/** @param {View[]} views */
const entries = (views) => html`<ul class="entries">${views.filter(isKnown).map(entry)}</ul>`;

/** @param {View} view */
function entry(view) {
  const names = view.seats.flatMap(({ name }, seat) =>
    name && seat !== view.you ? [nameOf(view, seat)] : [],
  );
  return html`<li key=${view.id}><a href=${view.imported ? routes.study(view.id) : routes.game(view.id)}>
    <span><b>${about(view.game).title}</b><small class="names">${names.join(", ")}</small></span>
    <span class=${classes("tag", awaitsMe(view) && "placed")}>${state(view)}</span>
  </a></li>`;
}

/** @param {View} view */
function state(view) {
  if (view.imported) return say("page-replay");
  if (isOver(view)) return say("page-game-over");
  if (awaitsMe(view)) return say("page-your-turn");
  if (view.seats.some((seat) => isMe(seat.held_for))) return say("page-seat-kept");
  if (openSeats(view)) return say("page-seats-open", { count: openSeats(view) });
  return roundLabel(view);
}
