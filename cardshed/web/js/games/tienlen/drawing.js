// Tiến Lên on the felt: hands around the play to beat.

import { html } from "../../../vendor/preact.js";
import { card, rankOf, written } from "../../cards/card.js";
import { NearHand } from "../../cards/hand.js";
import { say } from "../../lib/words.js";
import { nameOf } from "../../table/names.js";

export { farHand as farSeat } from "../../cards/hand.js";
export * from "./events.js";

/** @param {Scene} scene */
export const nearSeat = (scene) => html`<${NearHand} scene=${scene} />`;

/** @param {TienlenView} view @param {number} seat */
export const choosable = (view, seat) => view.seats[seat].hand ?? [];

export const isTurnTaking = () => true;

/** @param {TienlenView} view @param {number} seat */
export function tag({ table }, seat) {
  if (table?.frozen?.includes(seat)) return say("page-tienlen-frozen");
  return table?.passed.includes(seat) && say("page-tienlen-passed");
}

/** @param {Scene<TienlenView>} scene */
export function middle({ view }) {
  const play = view.table?.won_at_once ?? view.table?.to_beat;
  const chop = view.table?.chop;
  const label = [
    play ? nameOf(view, play.seat) : say("page-tienlen-new-trick"),
    chop && say("tienlen-at-stake", chop),
  ];
  return html`<div class="trick">
    <div class="laid" data-spot="trick" role="group" aria-label=${say("page-tienlen-to-beat")}>
      ${play?.cards.map((name) => html`<span class="slot" key=${name}>${card(name)}</span>`) ?? html`<span class="card space" />`}
    </div>
    <p class="label">${label.filter(Boolean).join(" · ")}</p>
    <span class="away" data-spot="away" />
  </div>`;
}

/** For a seat in turn: it is asked although its pass still holds. @param {TienlenView} view */
const isLockedOut = ({ table, you }) => table?.passed.some((seat) => seat === you);

/** Whether none, some or all of the listed plays are bombs on something else: those are of another length.
 * @param {TienlenView} view */
function chops({ table, moves }) {
  const { kind, cards } = table?.to_beat ?? {};
  const lengths = moves.flatMap((move) => (move.type === "play" ? [move.cards.length] : []));
  const bombs = lengths.filter((length) => length !== cards?.length).length;
  if (!bombs || kind === "quad" || kind === "pair_run") return "none";
  return bombs < lengths.length ? "some" : "all";
}

/** @param {TienlenView} view @param {Play} play */
export function prompt(view, play) {
  const { table, must_open_with: lowest } = view;
  if (isLockedOut(view)) return say(play.has("play") ? "page-tienlen-may-chop" : "page-tienlen-cannot-chop");
  if (!play.has("play")) return say("page-tienlen-cannot-beat");
  if (table?.to_beat)
    return say(chops(view) === "all" ? "page-tienlen-chop" : "page-tienlen-beat", {
      kind: table.to_beat.kind,
    });
  return lowest ? say("page-tienlen-open", { card: written([lowest]) }) : say("page-tienlen-lead");
}

/** @param {TienlenView} view @param {Play} play */
export function tip(view, play) {
  const { table, must_open_with: lowest } = view;
  if (isLockedOut(view)) return say("page-tienlen-tip-locked-out");
  if (!table?.to_beat) return say(lowest ? "page-tienlen-tip-open" : "page-tienlen-tip-lead");
  const { kind, cards } = table.to_beat;
  if (!play.has("play"))
    return say("page-tienlen-tip-pass", { kind, twos: String(rankOf(cards[0]) === "2" && cards.length < 3) });
  if (chops(view) !== "none") return say("page-tienlen-tip-chop", { chops: chops(view) });
  return say("page-tienlen-tip-beat", { kind, count: cards.length });
}

/** @param {TienlenView} _view @param {Play} play */
export const actions = (_view, play) => [
  play.button(say("page-tienlen-pass"), { type: "pass" }, !play.has("play")),
  play.playButton(),
];

/** @param {Move} move */
export const describe = (move) =>
  move.type === "play"
    ? say("page-move-play", { cards: written(move.cards) })
    : say("page-tienlen-move-pass");
