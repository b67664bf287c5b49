// Hands: the one that is held, and those across the table.

import { html, useMemo, useState } from "../../vendor/preact.js";
import { language, say } from "../lib/words.js";
import { classes } from "../ui/buttons.js";
import { card, labelled, spoken, unlabelled } from "./card.js";

const MAX_BACKS = 13;
/** The most cards in a row that leave each a finger's width, on the narrowest phone and on a tablet. */
const [NARROW_ROW, WIDE_ROW] = [7, 13];

/** How many go in a row, if rows are to be even. @param {number} total @param {number} most */
const perRow = (total, most) => Math.ceil(total / Math.ceil(total / most)) || 1;

/**
 * The near seat's hand. Its `piles` are what one tap aims at: single cards, unless the game gathers them.
 * @param {{scene: Scene, piles?: string[][], tap?(pile: string[]): void}} props
 */
export function NearHand({ scene, piles, tap }) {
  const { view, near, play } = scene;
  const { hand, cards: count } = view.seats[near];
  // The card that Tab stops at. Only keys move it, which spares a tap a second redraw.
  const [cursor, setCursor] = useState(0);
  const shown = piles ?? labelled(hand ?? []).map((label) => [label]);
  const total = hand ? shown.length : count;
  const slots = hand
    ? shown.map((pile, index) => pileSlot(scene, pile, tap, index === Math.min(cursor, total - 1) ? 0 : -1))
    : Array.from({ length: count }, () => html`<span class="slot">${card()}</span>`);
  const style = { "--narrow": perRow(total, NARROW_ROW), "--wide": perRow(total, WIDE_ROW) };
  return html`<div class="hand" key=${view.round} role="group" data-spot="hand ${near}" style=${style}
    aria-label=${say("page-hand", { count, you: String(Boolean(play)) })} onKeyDown=${moveFocus(setCursor)}>${slots}</div>`;
}

/** Cards that lie on each other. For their player it is a button, and each tap chooses one more of them.
 * @param {Scene} scene @param {string[]} pile @param {(pile: string[]) => void} [tap] @param {number} [tabindex] */
export const pileSlot = (scene, pile, tap, tabindex) =>
  html`<${PileSlot} key=${pile[0]} scene=${scene} pile=${pile} tap=${tap} tabindex=${tabindex} />`;

/** A tap draws only the pile whose choice it changed.
 * @param {{scene: Scene, pile: string[], tap?(pile: string[]): void, tabindex?: number}} props */
function PileSlot(props) {
  const { view, play, marked = [] } = props.scene;
  const chosen = props.pile.filter((label) => (play?.chosen ?? marked).includes(label)).length;
  return useMemo(() => drawPile(props, chosen), [view, props.pile.join(), chosen, props.tabindex, language]);
}

/** @param {Parameters<typeof PileSlot>[0]} props @param {number} chosen How many of its cards. */
function drawPile({ scene: { view, play }, pile, tap, tabindex }, chosen) {
  const [top] = pile;
  const size = pile.length > 1 && html`<b class="count">${chosen ? `${chosen}/` : ""}${pile.length}</b>`;
  if (!play) return html`<span class=${classes("slot", chosen && "marked")}>${card(top)}${size}</span>`;
  const isPlayable = pile.some((label) => view.playable.includes(unlabelled(label)));
  const label = { card: spoken(unlabelled(top)), count: pile.length, chosen, playable: String(isPlayable) };
  return html`<button type="button" tabindex=${tabindex} aria-label=${say("page-choosable", label)}
    class=${classes("slot", play.isMyTurn && (isPlayable ? "playable" : "idle"))} aria-pressed=${chosen > 0}
    onClick=${() => (tap ?? play.chooseMore)(pile)}>${card(top)}${size}</button>`;
}

/** @param {Scene} scene @param {number} seat */
export function farHand({ view }, seat) {
  const { hand, cards: count } = view.seats[seat];
  if (hand)
    return html`<div class="shown" data-spot="hand ${seat}">${hand.map((name) => card(name, "plain"))}</div>`;
  return html`<div class="fan" data-spot="hand ${seat}" role="img" aria-label=${say("page-hand", { count, you: "false" })}>
    <div class="backs">${Array.from({ length: Math.min(count, MAX_BACKS) }, () => card())}</div>
    ${count > 0 && html`<b class="count">${count}</b>`}
  </div>`;
}

/** Where the keyboard goes on from: the hand, else the cards on the table, else the round's result. */
export function focusCards() {
  const first = ['.hand [tabindex="0"]', ".near .places button", ".lobby h2"]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

/** Moves the focus among the player's own table cards, and tells whether it is on one. @param {number} step */
export function stepThroughTableCards(step) {
  const cards = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".near .places button")),
  ];
  const now = cards.findIndex((one) => one.matches(":focus"));
  if (now >= 0) cards.at((now + step) % cards.length)?.focus();
  return now >= 0;
}

/** @param {(index: number) => void} onMove
 * @returns {(event: KeyboardEvent & {target: Element, currentTarget: Element}) => void} */
const moveFocus = (onMove) => (event) => {
  const { target, currentTarget: hand } = event;
  const next = {
    ArrowLeft: target.previousElementSibling ?? hand.lastElementChild,
    ArrowRight: target.nextElementSibling ?? hand.firstElementChild,
    Home: hand.firstElementChild,
    End: hand.lastElementChild,
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  onMove([...hand.children].indexOf(next));
};
