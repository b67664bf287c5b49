// Lists of games, tournaments and clubs. Those on the first page keep themselves up to date.

import { html, useState } from "../../../vendor/preact.js";
import { about, isKnown } from "../../games/index.js";
import { useList, useLoaded, useTask } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { sleep } from "../../lib/time.js";
import { say } from "../../lib/words.js";
import { close } from "../../server/api.js";
import { myClubs, myGames, myTournaments, publicGames, publicTournaments } from "../../server/lists.js";
import { nameOf } from "../../table/names.js";
import { awaitsMe, hasCompany, isHost, isMe, isOver, openSeats, roundLabel } from "../../table/status.js";
import { button, classes, iconButton } from "../../ui/buttons.js";
import { useCall } from "../../ui/call.js";
import { Clock } from "../../ui/clock.js";
import { moreButton } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { askFirst } from "../../ui/sheet.js";

export const EVERY = 4000;
const SELDOM = 20_000;
/** Every request keeps a seat at a match that is not yet dealt. With this pause, the seat lapses. */
const WHILE_QUEUED = 120_000;
const SHOWN_AT_FIRST = 2;

/** Nobody else is there or can come, and no clock runs. @param {View} view */
const isPractice = (view) =>
  isHost(view) &&
  !(
    hasCompany(view) ||
    view.turn_seconds ||
    view.seats.some(({ name, stand_in_for }) => !name || stand_in_for)
  );

/** @param {View} view */
const calls = (view) => awaitsMe(view) && !isPractice(view);

/** Sorts as text: your turns by their deadlines, a tournament's table, other games, and practice. @param {View} view */
function urgency(view) {
  if (calls(view)) return `0${view.deadline ?? "z"}`;
  return view.tournament ? "1" : isPractice(view) ? "3" : "2";
}

/** The player's unfinished games and tournaments. */
export function RunningGames() {
  const [looks, setLooks] = useState(0);
  const look = () => setLooks((looks) => looks + 1);
  const { items, more } = useList(
    (cursor, signal) => myGames({ status: "unfinished", limit: 100, cursor }, signal),
    [looks],
    EVERY,
  );
  const views = items?.filter(isKnown).sort((one, other) => urgency(one).localeCompare(urgency(other))) ?? [];
  const [real, practice] = [views.filter((view) => !isPractice(view)), views.filter(isPractice)];
  const tournaments =
    useLoaded(
      (signal) => myTournaments({ status: "unfinished", limit: 100 }, signal),
      [real.map(({ id }) => id).join()],
      SELDOM,
    ).value?.items.filter(isKnown) ?? [];

  // Lists rest while the tab is hidden. This one looks now and then, if there is anyone to wait for.
  const isQueued = real.some(({ match, status }) => match && status === "waiting");
  const pause = real.length + tournaments.length > 0 && (isQueued ? WHILE_QUEUED : SELDOM);
  useTask(
    async (signal) => {
      while (pause && !signal.aborted) {
        await sleep(pause, signal);
        if (document.hidden && !signal.aborted) look();
      }
    },
    [pause],
  );
  const count = real.filter(calls).length;
  const call = count > 0 && say("page-your-turns", { count });
  useCall(call, real[0] && about(real[0].game).title);

  const entries = [
    ...real.map((view) => gameEntry(view, tournaments.find(({ id }) => id === view.tournament)?.name)),
    ...tournaments.filter(({ id }) => real.every((view) => view.tournament !== id)).map(tournamentEntry),
    ...practice.map((view) => gameEntry(view, undefined, dismissButton(view, look))),
  ];
  return listing(say("page-your-games"), entries, { more, heading: count > 1 && call });
}

/** @param {View} view @param {() => void} then */
function dismissButton({ id }, then) {
  const label = say("page-end");
  return askFirst(
    {
      label,
      question: say("page-end-question"),
      warning: say("page-end-practice"),
      act: () => close(id).then(then),
    },
    (open) => iconButton("close", label, open),
  );
}

/** Those with room come first. */
export function LiveTables() {
  const open = useList((cursor, signal) => publicGames({ joinable: true, cursor }, signal), [], EVERY);
  const playing = useList((cursor, signal) => publicGames({ status: "playing", cursor }, signal), [], EVERY);
  const byId = new Map([open, playing].flatMap(({ items }) => items ?? []).map((view) => [view.id, view]));
  const views = [...byId.values()].filter((view) => view.you === null && isKnown(view));
  const more = open.more ?? playing.more;
  return [
    problemLine(open.problem ?? playing.problem),
    open.items &&
      playing.items &&
      listing(
        say("page-live-tables"),
        views.map((view) => gameEntry(view)),
        { more, empty: say("page-no-tables") },
      ),
  ];
}

/** Those that have yet to begin come first. The player's own are among their games. */
export function PublicTournaments() {
  const lists = /** @type {const} */ (["waiting", "playing"]).map((status) =>
    useList((cursor, signal) => publicTournaments({ status, cursor }, signal), [], SELDOM),
  );
  const byId = new Map(lists.flatMap(({ items }) => items ?? []).map((one) => [one.id, one]));
  const others = [...byId.values()].filter((one) => isKnown(one) && !one.you && !isMe(one.organiser));
  return listing(say("page-tournaments"), others.map(tournamentEntry), {
    more: lists[0].more ?? lists[1].more,
  });
}

export function Clubs() {
  const entries = useLoaded(myClubs, []).value?.map(({ id, name, member_count }) =>
    entry(id, routes.club(id), name, say("page-member-count", { count: member_count })),
  );
  return listing(say("page-your-clubs"), entries ?? []);
}

/** @typedef {{more?: (() => void) | null, heading?: string | false, empty?: string}} Extras */

/** Without entries it is left out, unless it has something to say when `empty`.
 * @param {string} title @param {unknown[]} entries @param {Extras} [extras] */
const listing = (title, entries, extras = {}) =>
  entries.length || extras.empty ? html`<${Listing} title=${title} entries=${entries} ...${extras} />` : null;

/** @param {{title: string, entries: unknown[]} & Extras} props */
function Listing({ title, entries, more, heading, empty }) {
  const [isOpen, setOpen] = useState(false);
  const isCut = !isOpen && entries.length > SHOWN_AT_FIRST;
  return html`<section class="listing" aria-label=${title}>
    <header>
      <h2>${heading || title}</h2>
      ${isCut && button(say("page-show-all", { count: entries.length }), () => setOpen(true), { kind: "plain" })}
    </header>
    ${!entries.length && html`<p class="quiet">${empty}</p>`}
    <ul class="entries">${isCut ? entries.slice(0, SHOWN_AT_FIRST) : entries}</ul>
    ${!isCut && moreButton(more)}
  </section>`;
}

/** @param {string} id @param {string} href @param {string} title @param {string} note
 * @param {unknown} [tags] @param {unknown} [action] */
const entry = (id, href, title, note, tags, action) => html`<li key=${id}>
  <a href=${href}>
    <span><b class="names" dir="auto">${title}</b><small class="names">${note}</small></span>
    <div class="tags">${tags}</div>
  </a>${action}
</li>`;

/** @param {string} text @param {boolean} [isUrgent] */
const tag = (text, isUrgent) => html`<span class=${classes("tag", isUrgent && "placed")}>${text}</span>`;

/** @param {View} view @param {string} [title] @param {unknown} [action] */
export function gameEntry(view, title = about(view.game).title, action) {
  const names = view.seats.flatMap(({ name }, seat) =>
    name && seat !== view.you ? [nameOf(view, seat)] : [],
  );
  const href = view.imported ? routes.study(view.id) : routes.game(view.id);
  const clock = calls(view) && view.deadline && html`<${Clock} deadline=${view.deadline} isWide />`;
  return entry(view.id, href, title, names.join(", "), [tag(state(view), calls(view)), clock], action);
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

/** @param {Api["Tournament"]} tournament */
export function tournamentEntry({ id, name, game, entrants, status, stage, next_stage_at, your_game }) {
  const note = `${about(game).title} · ${say("page-entrant-count", { count: entrants })}`;
  const state = status === "finished" ? say("page-has-ended") : say("page-at-stage", { stage });
  return entry(id, routes.tournament(id), name, note, [
    tag(state, Boolean(your_game)),
    next_stage_at && html`<${Clock} deadline=${next_stage_at} isWide />`,
  ]);
}
