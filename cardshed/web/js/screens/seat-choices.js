import { h } from "../lib/dom.js";
import { select } from "../lib/widgets.js";
import { capital } from "../lib/words.js";

/** A choice of occupant for each seat. `seats` is changed in place, and holds "me" at most once. */
export function seatChoices(seats, bots, draw, label = (seat) => `Seat ${seat + 1}`) {
  const choices = [
    ["me", "Me"],
    ["open", "A friend"],
    ...bots.map(({ name }) => [`bot:${name}`, `${capital(name)} bot`]),
  ];
  const choose = (seat) => (occupant) => {
    if (occupant === "me" && seats.includes("me")) seats[seats.indexOf("me")] = seats[seat];
    seats[seat] = occupant;
    draw();
  };
  const seated = bots.filter(({ name }) => seats.includes(`bot:${name}`));
  return [
    seats.map((occupant, seat) => select(label(seat), choices, occupant, choose(seat))),
    seated.length > 0 &&
      h(
        ".notes",
        seated.map(({ name, summary }) => h("small", h("b", `${capital(name)}: `), summary)),
      ),
  ];
}
