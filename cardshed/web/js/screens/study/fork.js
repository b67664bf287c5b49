// Playing on from a position in a finished round.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { openGame } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { levels as getLevels } from "../../server/api.js";
import { signIn } from "../../server/player.js";
import * as api from "../../server/study.js";
import { nameOf } from "../../table/names.js";
import { Form } from "../../ui/fields.js";
import { problemLine } from "../../ui/problem.js";
import { seatChoices } from "../seat-choices.js";

/** @param {{view: View, near: number}} props */
export function Fork({ view, near }) {
  const { value: levels = [], problem: unloaded } = useLoaded(getLevels, []);
  const [chosen, setSeats] = useState(/** @type {Occupant[] | null} */ (null));
  const { run, problem } = useAttempt();
  /** @param {string | null} bot @returns {Occupant} */
  const sameOrNormal = (bot) => `bot:${levels.find((level) => level === bot) ?? "normal"}`;
  const seats = chosen ?? view.seats.map(({ bot }, seat) => (seat === near ? "me" : sameOrNormal(bot)));
  const fork = () =>
    run(async () => {
      await signIn();
      openGame(await api.fork(view.id, { at: view.version, seats, hints: true }));
    });
  // A button that was drawn before the seats would move from under the finger.
  if (!levels.length) return problemLine(unloaded);
  return html`<${Form} onSubmit=${fork}>
    <p class="quiet">${say("page-fork-help")}</p>
    <div>${seatChoices(seats, levels, setSeats, (seat) => nameOf(view, seat))}</div>
    ${problemLine(problem)}
    <button class="button primary">${say("page-play-on")}</button>
  <//>`;
}
