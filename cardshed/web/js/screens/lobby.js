// The table while no round is being played: before the deal, between rounds and at the end.

import { post, postOnce, randomHex, signIn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openGame, routes } from "../lib/routes.js";
import { button, form, link, once, problemLine } from "../lib/widgets.js";
import { count, listed, nameOf } from "../lib/words.js";
import { clock } from "../table/board.js";
import { isHost, isOver, openSeats } from "../table/status.js";
import { tableLinks } from "./links.js";
import { nameField, typedName } from "./name.js";
import { standings } from "./standings.js";

export function lobby(table) {
  const { view, result } = table.pacer;
  const notes = [result?.stalemate && "A stalemate: the fewest cards placed first. ", note(view)];
  return h(
    ".felt.lobby",
    { key: "lobby" },
    h(
      "section.panel.stack",
      h("header", h("h2", { tabindex: -1 }, headline(view)), h("p.quiet", { role: "status" }, notes)),
      standings(table),
      problemLine(table.requests.problem),
      joining(table),
      openSeats(view) > 0 && view.invite && tableLinks(view),
      h(".row", choices(table)),
    ),
  );
}

function headline(view) {
  if (view.status === "waiting") return "Gather round";
  if (view.status === "abandoned") return "This table was abandoned";
  if (!view.rounds_finished) return "This table was closed";
  const best = Math.max(...view.seats.map(({ score }) => score));
  const hasWon = ({ name, score, place }) => name && (isOver(view) ? score === best : place === 1);
  const winners = [...view.seats.keys()].filter((seat) => hasWon(view.seats[seat]));
  if (!winners.length) return isOver(view) ? "Game over" : `Round ${view.round} is over`;
  const verb = winners.length > 1 || winners[0] === view.you ? "win" : "wins";
  return `${names(view, winners)} ${verb}${isOver(view) ? "!" : ` round ${view.round}`}`;
}

function note(view) {
  if (view.status === "waiting") return "The cards are dealt when every seat is taken.";
  if (view.status === "abandoned") return "No one moved for a long time.";
  if (isOver(view)) return `The game is over after ${count(view.rounds_finished, "round")}.`;
  if (openSeats(view)) return `Waiting for ${count(openSeats(view), "more player")}.`;
  const awaited = view.turn.filter((seat) => seat !== view.you);
  return awaited.length > 0 && `Waiting for ${names(view, awaited)}.`;
}

const names = (view, seats) => listed(seats.map((seat) => nameOf(view, seat)));

function joining({ pacer: { view }, invite, requests, listen }) {
  if (view.you !== null || !openSeats(view)) return null;
  const mayJoin = invite || view.public || isHost(view);
  if (!mayJoin) return h("p.quiet", "You are watching. To play, ask a player for the invite.");
  const join = () =>
    requests.run(async () => {
      await signIn(typedName());
      // A stream that was opened without a token would go on showing a spectator's view.
      listen();
      await postOnce(`/v1/games/${view.id}/seats`, { invite, salt: randomHex() });
    });
  return form(join, nameField(), h("button.button.primary", "Take a seat"));
}

function choices({ pacer: { view }, requests }) {
  const sending = (request) => once(() => requests.run(request));
  const start = sending(() => post(`/v1/games/${view.id}/start`));
  const ready = sending(() => postOnce(`/v1/games/${view.id}/moves`, { type: "ready", salt: randomHex() }));
  const again = sending(async () => openGame(await postOnce("/v1/games", rematch(view))));
  const primary = { class: "primary" };
  return [
    view.rounds_finished > 0 && link("Study the round", routes.study(view.id)),
    openSeats(view) > 0 && isHost(view) && button("Start with bots", start),
    view.turn.includes(view.you) &&
      button(["Next round", view.deadline && clock(view.deadline)], ready, primary),
    isOver(view) && view.you !== null && button("Play again", again, primary),
  ];
}

function rematch(view) {
  const { game, rules, rounds, turn_seconds, hints } = view;
  const seats = view.seats.map(({ bot }, seat) => (seat === view.you ? "me" : bot ? `bot:${bot}` : "open"));
  return { game, seats, rules, rounds, turn_seconds, hints, public: view.public };
}
