// A game that is on, for someone who only looks.

import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { about, drawingOf } from "../../games/index.js";
import { useTask } from "../../lib/hooks.js";
import { useStore } from "../../lib/store.js";
import { say } from "../../lib/words.js";
import { avatar } from "../../table/avatar.js";
import { board, nearSeat } from "../../table/board.js";
import { seatName } from "../../table/names.js";
import { narrate } from "../../table/narrate.js";
import { isOver, roundLabel } from "../../table/status.js";
import { Session } from "../game/session.js";
import { plainBar, plainPending } from "./bar.js";

/** @param {{game: View, link: unknown, onEnd(): void}} props */
export function Watching({ game, link, onEnd }) {
  const [session] = useState(() => new Session(game, false));
  const { view, log, isBehind } = session.pacer;
  useStore(session);
  useStore(session.pacer);
  useTask((signal) => session.follow(signal), []);
  useLayoutEffect(() => void (isOver(view) && onEnd()), [isOver(view)]);
  if (session.problem) return plainPending(session.problem, link);

  const state = isBehind ? "behind" : session.connection;
  const note = html`<span class="connection ${state}">${say("page-connection", { state })}</span> · ${roundLabel(view)}`;
  const latest = log.lines.findLast(({ event }) => !drawingOf(view).asides?.includes(event.type));
  const scene = { view, near: 0 };
  // It is not read out as it changes: the reader came for the page around it.
  const caption = html`<p>${latest && narrate(latest)}</p>`;
  return html`
    ${plainBar(about(view.game).title, note, link)}
    <main class=${view.table ? "table" : "page narrow"} data-version=${view.version}>
      ${view.table ? board(scene, caption, nearSeat(scene)) : seated(view)}
    </main>`;
}

/** @param {View} view */
const seated = (view) => html`<div class="panel stack">
  <h2>${say("page-not-dealt")}</h2>
  <ol class="standings">
    ${view.seats.map((seat, number) => html`<li>${avatar(seat, number)}<span class="who"><bdi>${seatName(view, number)}</bdi></span></li>`)}
  </ol>
</div>`;
