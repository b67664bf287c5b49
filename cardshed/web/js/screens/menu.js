// The table's menu: its pace, its links, the latest moves, and the ways out.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { routes } from "../lib/routes.js";
import { remember } from "../lib/storage.js";
import { attempts, button, confirmFirst, link, problemLine, select, sheet } from "../lib/widgets.js";
import { seatNames } from "../lib/words.js";
import { PACES, pace } from "../table/pacer.js";
import { isHost, isOver } from "../table/status.js";
import { tableLinks } from "./links.js";
import { unseat } from "./standings.js";

export function showMenu({ pacer }) {
  let requests;
  sheet("This table", ({ draw, close }) => {
    const view = pacer.latest;
    requests ??= attempts(draw);
    const offer = ({ label, warning, send }) => {
      const proceed = () => requests.run(() => send().then(close));
      return button(label, () => confirmFirst(`${label}?`, warning, label, proceed));
    };
    const history = pacer.lines.map(({ text }) => h("li", text)).reverse();
    return [
      select("Pace of the cards", PACES, pace(), (choice) => remember("pace", choice)),
      tableLinks(view),
      view.rounds_finished > 0 && link("Study a round", routes.study(view.id)),
      h(".row", [...waysOut(view)].map(offer)),
      problemLine(requests.problem),
      history.length > 0 &&
        h("section.rule", h("h3", "Latest moves, newest first"), h("ol.history", history)),
    ];
  });
}

function* waysOut(view) {
  if (isOver(view)) return;
  if (view.you !== null) {
    const warning = "You give up your seat and your score. A bot finishes any round you are in.";
    yield { label: "Leave the table", warning, send: () => unseat(view, view.you) };
  }
  if (!isHost(view)) return;
  for (const [seat, name] of seatNames(view).entries()) {
    if (view.status !== "playing" || seat === view.you || !view.seats[seat].player) continue;
    const warning = "A bot plays their cards for the rest of the round.";
    yield { label: `Replace ${name}`, warning, send: () => unseat(view, seat) };
  }
  const warning = "The game ends for everyone. Finished rounds can still be studied.";
  yield { label: "End the game", warning, send: () => post(`/v1/games/${view.id}/close`) };
}
