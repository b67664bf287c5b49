// The table while no round is being played: before the deal, between rounds and at the end.

import { me, post, postOnce, randomHex, request, signIn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openGame, routes } from "../lib/routes.js";
import { button, form, iconButton, link, once, problemLine, select, shareField } from "../lib/widgets.js";
import { capital, count, listed, nameOf, ordinal, seatNames } from "../lib/words.js";
import { avatar, clock } from "../table/board.js";
import { nameField, typedName } from "./name.js";

export const isHost = (view) => view.host === me()?.id;

export const isOver = (view) => view.status === "finished" || view.status === "abandoned";

export const unseat = (view, seat) => request("DELETE", `/v1/games/${view.id}/seats/${seat}`);

export const inviteField = (view) =>
  view.invite && shareField("Invite to play", routes.game(view.id, view.invite));

export const watchField = (view) => shareField("Link for watching", routes.game(view.id));

const hasOpenSeat = (view) => !isOver(view) && view.seats.some(({ name }) => !name);

export function lobby(table) {
  const { view } = table.pacer;
  const [headline, note] = heading(view, table.pacer.result);
  return h(
    ".felt.lobby",
    { key: "lobby" },
    h(
      "section.panel.stack",
      h("header", h("h2", { tabindex: -1 }, headline), h("p.quiet", { role: "status" }, note)),
      standings(table),
      problemLine(table.requests.problem),
      joining(table),
      hasOpenSeat(view) && view.invite && [inviteField(view), watchField(view)],
      h(".row", choices(table)),
    ),
  );
}

function heading(view, result) {
  const open = view.seats.filter(({ name }) => !name).length;
  if (view.status === "waiting")
    return [
      "Gather round",
      `The cards are dealt when ${open > 1 ? `the ${open} open seats are` : "the open seat is"} taken.`,
    ];
  if (view.status === "abandoned") return ["This table was abandoned", "No one moved for a long time."];
  const seats = [...view.seats.keys()];
  const win = (winners) =>
    `${listed(winners.map((seat) => nameOf(view, seat)))} ${winners.length > 1 || winners[0] === view.you ? "win" : "wins"}`;
  const stalemate = result?.stalemate ? "A stalemate: the fewest cards placed first. " : "";
  if (isOver(view)) {
    if (!view.rounds_finished) return ["This table was closed", "No round was played to its end."];
    const best = Math.max(...view.seats.map(({ score }) => score));
    const winners = seats.filter((seat) => view.seats[seat].score === best && view.seats[seat].name);
    return [
      winners.length ? `${win(winners)}!` : "Game over",
      `${stalemate}The game is over after ${count(view.rounds_finished, "round")}.`,
    ];
  }
  const winners = seats.filter((seat) => view.seats[seat].place === 1);
  const awaited = view.turn.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  const waiting = open
    ? `Waiting for ${count(open, "more player")}.`
    : awaited.length
      ? `Waiting for ${listed(awaited)}.`
      : "";
  return [
    winners.length ? `${win(winners)} round ${view.round}` : `Round ${view.round} is over`,
    stalemate + waiting,
  ];
}

function standings(table) {
  const { view, result } = table.pacer;
  const hasScores = view.rounds_finished > 0;
  const rank = ({ score, place }) => (isOver(view) ? -score * 10 : 0) + (place ?? 9);
  const order = [...view.seats.keys()].sort(
    (one, other) => hasScores && rank(view.seats[one]) - rank(view.seats[other]),
  );
  const wasPlayedOut = view.rounds_finished === view.round;

  function row(number) {
    const seat = view.seats[number];
    const isPlaced = wasPlayedOut && seat.place;
    const isReady = view.status === "between_rounds" && seat.player && !view.turn.includes(number);
    const tags = [
      number === view.you && "you",
      seat.player === view.host && !hasScores && "host",
      isReady && "ready",
    ];
    const canRemove =
      isHost(view) &&
      !isOver(view) &&
      seat.name &&
      number !== view.you &&
      (!hasScores || view.turn.includes(number));
    return h(
      "li",
      { key: number, class: isPlaced && seat.place === 1 && "winner" },
      avatar(seat, number),
      h("span.who", h("bdi", seatNames(view)[number]), h("small", tags.filter(Boolean).join(" · "))),
      isPlaced && h("span.result", ordinal(seat.place), result && ` · +${result.points[number]}`),
      hasScores && seat.name && h("b.total", count(seat.score, "pt")),
      !seat.name && isHost(view) && !isOver(view) && botChoice(table, number),
      canRemove &&
        iconButton("close", `Remove ${seatNames(view)[number]}`, () =>
          table.requests.run(() => unseat(view, number)),
        ),
    );
  }
  return h("ol.standings", order.map(row));
}

function botChoice({ pacer: { view }, bots, requests }, seat) {
  const levels = [[null, "Seat a bot…"], ...bots.map(({ name }) => [name, capital(name)])];
  const seatBot = (bot) => bot && requests.run(() => postOnce(`/v1/games/${view.id}/seats`, { seat, bot }));
  return select(h("span.unseen", `Bot for seat ${seat + 1}`), levels, null, seatBot);
}

function joining({ pacer: { view }, invite, requests, listen }) {
  if (view.you !== null || !hasOpenSeat(view)) return null;
  if (!invite && !view.public && !isHost(view))
    return h("p.quiet", "You are watching. To play, ask a player for the invite.");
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
  const offer = (label, action, primary) =>
    button(
      label,
      once(() => requests.run(action)),
      { class: primary && "primary" },
    );
  const ready = () => postOnce(`/v1/games/${view.id}/moves`, { type: "ready", salt: randomHex() });
  const start = () => post(`/v1/games/${view.id}/start`);
  return [
    view.rounds_finished > 0 && link("Study the round", routes.study(view.id)),
    hasOpenSeat(view) && isHost(view) && offer("Start with bots", start),
    view.turn.includes(view.you) && offer(["Next round", view.deadline && clock(view.deadline)], ready, true),
    isOver(view) && view.you !== null && offer("Play again", () => playAgain(view), true),
  ];
}

async function playAgain({ game, rules, rounds, turn_seconds, hints, public: isPublic, seats, you }) {
  const occupants = seats.map(({ bot }, seat) => (seat === you ? "me" : bot ? `bot:${bot}` : "open"));
  openGame(
    await postOnce("/v1/games", {
      game,
      rules,
      rounds,
      turn_seconds,
      hints,
      public: isPublic,
      seats: occupants,
    }),
  );
}
