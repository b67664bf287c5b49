// The table's menu: its pace, its links, the latest moves, and the ways out.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { routes } from "../lib/routes.js";
import { remember } from "../lib/storage.js";
import { attempts, button, confirmFirst, link, problemLine, select, sheet } from "../lib/widgets.js";
import { seatNames } from "../lib/words.js";
import { PACES, pace } from "../table/pacer.js";
import { inviteField, isHost, isOver, unseat, watchField } from "./lobby.js";

export function showMenu({ pacer }) {
  let requests;
  sheet("This table", ({ draw, close }) => {
    const view = pacer.latest;
    requests ??= attempts(draw);
    const risky = (label, consequence, action) =>
      button(label, () =>
        confirmFirst(`${label}?`, consequence, label, () => requests.run(() => action().then(close))),
      );
    const replace = ({ player }, seat) =>
      player &&
      seat !== view.you &&
      risky(`Replace ${seatNames(view)[seat]}`, "A bot plays their cards for the rest of the round.", () =>
        unseat(view, seat),
      );
    const ways = [
      view.you !== null &&
        risky(
          "Leave the table",
          "You give up your seat and your score. A bot finishes any round you are in.",
          () => unseat(view, view.you),
        ),
      isHost(view) && view.status === "playing" && view.seats.map(replace),
      isHost(view) &&
        risky("End the game", "The game ends for everyone. Finished rounds can still be studied.", () =>
          post(`/v1/games/${view.id}/close`),
        ),
    ];
    return [
      select("Pace of the cards", PACES, pace(), (choice) => remember("pace", choice)),
      inviteField(view),
      watchField(view),
      h(
        ".row",
        view.rounds_finished > 0 && link("Study a round", routes.study(view.id)),
        !isOver(view) && ways,
      ),
      problemLine(requests.problem),
      pacer.lines.length > 0 &&
        h(
          "section.rule",
          h("h3", "Latest moves, newest first"),
          h(
            "ol.history",
            [...pacer.lines].reverse().map(({ text }) => h("li", text)),
          ),
        ),
    ];
  });
}
