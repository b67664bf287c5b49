// The felt: who sits where, and the room that a game's drawing fills.
//
// A scene is `{view, near, play?, marked?}`: the view, the seat at the near edge, the player's
// controls if that seat is theirs, and cards to point out.

import { games } from "../games/index.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { clockFace, secondsUntil } from "../lib/time.js";
import { count, ordinal, seatNames } from "../lib/words.js";

const HURRY = 10;

export function board(scene, { caption, controls }) {
  const { view, near } = scene;
  const game = games[view.game];
  const total = view.seats.length;
  const far = Array.from({ length: total - 1 }, (_, step) => (near + step + 1) % total);
  const isOpen = far.some((seat) => view.seats[seat].hand);
  return h(
    ".felt",
    { key: "felt", class: [view.game, total > 4 && "crowded", isOpen && "open"], "data-far": far.length },
    h(
      ".far",
      far.map((seat) => seatAt(scene, seat, game.farSeat(scene, seat))),
    ),
    h(".middle", game.middle(scene), h(".caption", caption)),
    h(".near", seatAt(scene, near, game.nearSeat(scene)), controls),
  );
}

export function avatar({ name, bot }, seat) {
  const face = bot ? icon("bot") : name ? [...name][0].toUpperCase() : icon("plus");
  return h("span.avatar", { class: !name && "empty", "--hue": 20 + seat * 137, "aria-hidden": true }, face);
}

function seatAt({ view }, number, cards) {
  const seat = view.seats[number];
  const name = seatNames(view)[number];
  const inTurn = view.turn.includes(number);
  const score = view.rounds !== 1 && h("span.score", { title: "Score" }, count(seat.score, "pt"));
  return h(
    "section.seat",
    { key: number, class: inTurn && "in-turn", "aria-label": name },
    h(
      ".plate",
      avatar(seat, number),
      h(".about", h("bdi.name", { title: name }, name), h(".facts", score, tag(view, number))),
      inTurn && h("span.unseen", "to act"),
    ),
    cards,
  );
}

function tag(view, number) {
  const { place, bot } = view.seats[number];
  if (place) return h("b.tag.placed", ordinal(place));
  if (view.deadline && view.turn.includes(number) && !bot) return clock(view.deadline);
  const text = games[view.game].tag(view, number);
  return text && h("b.tag", text);
}

export function clock(deadline) {
  const seconds = secondsUntil(deadline);
  return h("b.tag.clock", { role: "timer", class: seconds <= HURRY && "hurry" }, clockFace(seconds));
}
