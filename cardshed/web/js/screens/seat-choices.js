import { html } from "../../vendor/preact.js";
import { say } from "../lib/words.js";
import { nameFor } from "../table/names.js";
import { select } from "../ui/fields.js";

/** A choice of occupant for each seat. "me" is in at most one, and changes places when it is chosen anew.
 * @param {Occupant[]} seats @param {Level[]} levels @param {(seats: Occupant[]) => void} change
 * @param {(seat: number) => string} label */
export function seatChoices(seats, levels, change, label) {
  /** @type {[Occupant, string][]} */
  const choices = [
    ["me", say("page-me")],
    ["open", say("page-a-friend")],
  ];
  for (const bot of levels) choices.push([`bot:${bot}`, nameFor({ name: null, bot })]);
  /** @param {number} seat @param {Occupant} occupant */
  const choose = (seat, occupant) =>
    change(
      seats.map((other, number) =>
        number === seat ? occupant : occupant === "me" && other === "me" ? seats[seat] : other,
      ),
    );
  const seated = levels.filter((level) => seats.includes(`bot:${level}`));
  return [
    seats.map((occupant, seat) => select(label(seat), choices, occupant, (chosen) => choose(seat, chosen))),
    seated.map(
      (bot) => html`<small><b>${nameFor({ name: null, bot })}.</b> ${say(`level-${bot}-summary`)}</small>`,
    ),
  ];
}
