// The felt: who sits where, and the room that a game's drawing fills.

import { html } from "../../vendor/preact.js";
import { drawingOf } from "../games/index.js";
import { isolated, say } from "../lib/words.js";
import { classes } from "../ui/buttons.js";
import { Clock } from "../ui/clock.js";
import { icon } from "../ui/icons.js";
import { avatar } from "./avatar.js";
import { scoreAt } from "./members.js";
import { absentOwner, nameFor, placeName, seatName } from "./names.js";

/** @param {Scene} scene @param {unknown} caption @param {unknown} nearSide What `nearSeat` draws, and any controls. */
export function board(scene, caption, nearSide) {
  const { view, near } = scene;
  const drawing = drawingOf(view);
  const total = view.seats.length;
  const far = Array.from({ length: total - 1 }, (_, step) => (near + step + 1) % total);
  const isOpen = far.some((seat) => view.seats[seat].hand);
  return html`<div key="felt" class=${classes("felt", view.game, total > 4 && "crowded", isOpen && "open")} data-far=${far.length}>
    <div class="far">${far.map((seat) => seatAt(scene, seat, drawing.farSeat(scene, seat)))}</div>
    <div class="middle">
      <div class="centre">${drawing.middle(scene)}</div>
      <div class="caption">${caption}</div>
    </div>
    <div class="near">${nearSide}</div>
  </div>`;
}

/** @param {Scene} scene */
export const nearSeat = (scene) => seatAt(scene, scene.near, drawingOf(scene.view).nearSeat(scene));

/** @param {Scene} scene @param {number} number @param {unknown} cards */
function seatAt({ view }, number, cards) {
  const seat = view.seats[number];
  const name = seatName(view, number);
  const inTurn = view.turn.includes(number);
  const points = scoreAt(view, number);
  const score = html`<span class="score" role="img" aria-label=${say("page-points", { points })}>${points}</span>`;
  return html`<section key=${number} class=${classes("seat", inTurn && "in-turn")} aria-label=${name}>
    <div class="plate">
      ${avatar(seat, number)}
      <div class="about">
        <bdi class="name" title=${name}>${plateName(view, number)}</bdi>
        <div class="facts">${view.rounds !== 1 && score}${tag(view, number)}</div>
      </div>
      ${inTurn && html`<span class="unseen">${say("page-to-act")}</span>`}
    </div>
    ${cards}
  </section>`;
}

/** Where someone plays for another, a narrow plate has a bot's face for those words.
 * @param {View} view @param {number} number */
function plateName(view, number) {
  const seat = view.seats[number];
  const whole = seatName(view, number, true);
  const named = seat.counts_for_bot ? seat : absentOwner(view, number);
  if (!named) return whole;
  const name = named.bot ? nameFor(named, true) : isolated(nameFor(named));
  const [before, ...after] = whole.split(name);
  return html`${icon("bot")}<span class="role">${before}</span>${name}<span class="role">${after.join(name)}</span>`;
}

/** @param {View} view @param {number} number */
function tag(view, number) {
  const { place, bot } = view.seats[number];
  if (view.deadline && view.turn.includes(number) && !bot)
    return html`<${Clock} deadline=${view.deadline} />`;
  const state = drawingOf(view).tag(view, number);
  if (place && !(state && view.seats[number].cards))
    return html`<b class="tag placed">${placeName(place, view.seats.length)}</b>`;
  return state && html`<b class="tag">${state}</b>`;
}
