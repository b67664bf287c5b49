// Who sits at the table, how they did, and the host's say over the seats.

import { postOnce, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { iconButton, select } from "../lib/widgets.js";
import { capital, count, ordinal, seatNames } from "../lib/words.js";
import { avatar } from "../table/board.js";
import { isHost, isOver } from "../table/status.js";

const UNPLACED = 99;

export const unseat = (view, seat) => request("DELETE", `/v1/games/${view.id}/seats/${seat}`);

/** By seat before the first deal, by place between rounds, and by score at the end. */
export function standings(table) {
  const { view } = table.pacer;
  const compare = (one, other) =>
    (isOver(view) && other.score - one.score) || (one.place ?? UNPLACED) - (other.place ?? UNPLACED);
  const order = [...view.seats.keys()].sort((one, other) => compare(view.seats[one], view.seats[other]));
  const rows = order.map((number) => row(table, number));
  return h("ol.standings", rows);
}

function row(table, number) {
  const { view, result } = table.pacer;
  const seat = view.seats[number];
  const hasScores = view.rounds_finished > 0;
  // A game that was closed in mid-round has only some of that round's places.
  const place = view.rounds_finished === view.round && seat.place;
  const isLeading = view.seats.every(({ score }) => score <= seat.score);
  const tags = [
    number === view.you && "you",
    seat.player === view.host && !hasScores && "host",
    view.status === "between_rounds" && seat.player && !view.turn.includes(number) && "ready",
  ];
  return h(
    "li",
    { key: number, class: (isOver(view) ? seat.score > 0 && isLeading : place === 1) && "winner" },
    avatar(seat, number),
    h("span.who", h("bdi", seatNames(view)[number]), h("small", tags.filter(Boolean).join(" · "))),
    place && h("span.result", ordinal(place), result && ` · +${result.points[number]}`),
    hasScores && seat.name && h("b.total", count(seat.score, "pt")),
    isHost(view) && !isOver(view) && (seat.name ? removal(table, number) : botChoice(table, number)),
  );
}

/** Once there are scores, only those who keep the others waiting are offered for removal. */
function removal({ pacer: { view }, requests }, seat) {
  if (seat === view.you || (view.rounds_finished && !view.turn.includes(seat))) return null;
  return iconButton("close", `Remove ${seatNames(view)[seat]}`, () => requests.run(() => unseat(view, seat)));
}

function botChoice({ pacer: { view }, bots, requests }, seat) {
  const levels = [[null, "Seat a bot…"], ...bots.map(({ name }) => [name, capital(name)])];
  const seatBot = (bot) => bot && requests.run(() => postOnce(`/v1/games/${view.id}/seats`, { seat, bot }));
  return select(h("span.unseen", `Bot for seat ${seat + 1}`), levels, null, seatBot);
}
