// What cannot be undone at a table. Each asks first.

import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { inWords, seatName } from "../../table/names.js";
import { isHost, isMe, isOver } from "../../table/status.js";
import { iconButton } from "../../ui/buttons.js";
import { askFirst } from "../../ui/sheet.js";

/** @param {unknown[]} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {View} view @param {string | null} player */
const endWarning = ({ ends_without, status }, player) =>
  player && player === ends_without && say("page-last-person", { playing: String(status === "playing") });

/** @param {View} view @param {View["seats"][number]} seat */
function leaveWarning(view, { player, place, counts_for_bot }) {
  const end = endWarning(view, player);
  if (view.tournament) return joined(say("page-leave-tournament"), end);
  if (view.status !== "playing") return end || say("page-leave-seat");
  const isAtStake = view.quitting_forfeits && !place;
  const stake = end ? "final" : "forfeit";
  const cards = isAtStake ? stake : place || counts_for_bot ? "none" : "yours";
  return joined(say("page-leave-round", { cards }), end || say("page-leave-return"));
}

/** @param {Session} session */
export function leaveButton({ pacer: { latest }, expect }) {
  const { id, you, seats } = latest;
  if (you === null || isOver(latest)) return null;
  return askFirst({
    label: say("page-leave"),
    question: say("page-leave-question"),
    warning: leaveWarning(latest, seats[you]),
    act: () => api.freeSeat(id, you, seats[you].player).then(expect),
  });
}

/** Frees a seat of its person, its bot or its reservation. The question belongs to them, and closes if they go.
 * @param {Session} session @param {number} number */
export function removeButton({ pacer: { latest }, expect }, number, isSmall = false) {
  const seat = latest.seats[number];
  if (!seat || !isHost(latest) || isOver(latest)) return null;
  const guest = seat.reserved_for;
  const { player, name } = guest ?? seat;
  if (!name || isMe(player) || (seat.stand_in && !guest)) return null;
  const who = { name: isolated(player ? inWords(name) : seatName(latest, number)) };
  const when = latest.status !== "playing" ? "now" : latest.last_round ? "never" : "later";
  const deed = {
    key: `${number} ${player}`,
    label: say("page-remove", who),
    question: say("page-remove-question", who),
    warning: player
      ? endWarning(latest, player) || say("page-remove-person")
      : say("page-remove-bot", { when }),
    act: () => api.freeSeat(latest.id, number, player).then(expect),
  };
  return askFirst(deed, isSmall ? (open) => iconButton("close", deed.label, open) : undefined);
}

/** @param {Session} session */
export function endButton({ pacer: { latest }, expect }) {
  if (!isHost(latest) || isOver(latest)) return null;
  return askFirst({
    label: say("page-end"),
    question: say("page-end-question"),
    warning: say("page-end-warning"),
    act: () => api.close(latest.id).then(expect),
  });
}

/** @param {Session} session */
export const hurryButton = ({ pacer: { latest }, expect }) =>
  latest.may_hurry &&
  askFirst({
    key: latest.turn.join(),
    label: say("page-hurry"),
    question: say("page-hurry-question"),
    warning: say("page-hurry-warning"),
    act: () => api.hurry(latest.id).then(expect),
  });
