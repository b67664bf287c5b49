// A seat's table cards: at each place one face down, and a face-up pile on it.

import { card, labelled, rankOf, spoken, unlabelled } from "../../cards/card.js";
import { choosable } from "../../cards/hand.js";
import { h } from "../../lib/dom.js";
import { nameOf } from "../../lib/words.js";

export function places(scene, seat) {
  const { face_up: piles } = scene.view.seats[seat];
  const labels = labelled(piles.flat());
  const drawn = piles.map((pile, position) => place(scene, seat, position, labels.splice(0, pile.length)));
  return h(".places", { role: "group", "aria-label": "Table cards", "data-spot": `places ${seat}` }, drawn);
}

/** Cards of another rank cannot go with those chosen, so a tap on one starts afresh. */
export function chooseByRank(play, label) {
  const sameRank = play.cards.every((other) => rankOf(other) === rankOf(unlabelled(label)));
  if (sameRank) play.toggle(label);
  else play.choose([label]);
}

function place(scene, seat, position, labels) {
  const { face_down: faceDown, face_down_cards: hidden } = scene.view.seats[seat];
  const secret = hidden?.[position];
  const under = secret
    ? card(secret, { class: "under plain", "aria-label": `${spoken(secret)}, face down` })
    : faceDown[position] && card(null, { class: "under", role: "img", "aria-label": "face-down card" });
  return h(
    ".place",
    { "data-spot": `place ${seat} ${position}` },
    under || h("span.card.space.under"),
    h(
      ".pile",
      labels.map((label) => faceUp(scene, seat, label)),
    ),
    labels.length > 1 && h("b.count", { "aria-hidden": true }, labels.length),
    scene.play && target(scene.play, seat, position),
  );
}

function faceUp({ view, near, play, marked = [] }, seat, label) {
  const isSmall = seat !== near || view.seats[seat].face_down_cards;
  const face = card(unlabelled(label), { class: isSmall && "plain" });
  const isInPlay = seat === near && view.table.phase === "play" && !view.seats[seat].cards;
  if (play && isInPlay)
    return h(
      "button.slot",
      choosable(play, label, () => chooseByRank(play, label)),
      face,
    );
  return h("span.slot", { key: label, class: isInPlay && marked.includes(label) && "marked" }, face);
}

/** A button over the place, when a legal move aims at it. */
function target(play, seat, position) {
  const {
    view,
    cards: [chosen],
  } = play;
  const [top] = view.seats[seat].face_up[position];
  const aim = (label, onclick, isLit = true) =>
    h("button.target", { type: "button", class: isLit && "lit", "aria-label": label, onclick });

  const stacks = play.legal({ type: "stack", seat, position });
  if (stacks.length) {
    // With a single rank that fits, there is nothing to choose first.
    const matches = chosen && rankOf(chosen) === rankOf(top);
    const move = { ...stacks[0], card: matches ? chosen : stacks[0].card };
    return aim(`Stack on the ${spoken(top)} (${nameOf(view, seat)})`, play.does(move), matches || !chosen);
  }
  if (seat !== view.you) return null;
  if (play.legal({ type: "swap", position }).length) {
    const remind = () => play.explain("Choose a card in your hand first.");
    return aim(
      `Swap for the ${spoken(top)}`,
      chosen ? play.does({ type: "swap", card: chosen, position }) : remind,
      !!chosen,
    );
  }
  const [flip] = play.legal({ type: "flip", position });
  return flip && aim(`Flip card ${position + 1}`, play.does(flip));
}
