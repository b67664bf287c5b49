// Playing on from a position in a finished round.

import { catalogue, postOnce, signIn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openGame } from "../lib/routes.js";
import { attempts, form, problemLine, sheet } from "../lib/widgets.js";
import { nameOf } from "../lib/words.js";
import { nameField, typedName } from "../screens/name.js";
import { seatChoices } from "../screens/seat-choices.js";

export async function offerFork(view, near) {
  const bots = await catalogue("bots");
  const seats = view.seats.map(({ bot }, seat) => (seat === near ? "me" : `bot:${bot ?? "normal"}`));
  let forking;
  const fork = () =>
    forking.run(async () => {
      await signIn(typedName());
      openGame(await postOnce(`/v1/games/${view.id}/forks`, { at: view.version, seats, hints: true }));
    });
  sheet("Play on from here", ({ draw }) => {
    forking ??= attempts(draw);
    return form(
      fork,
      h("p.quiet", "A new game starts from this position, with the same cards. Who takes each seat?"),
      nameField(),
      h(
        "div",
        seatChoices(seats, bots, draw, (seat) => nameOf(view, seat)),
      ),
      problemLine(forking.problem),
      h("button.button.primary", "Play on"),
    );
  });
}
