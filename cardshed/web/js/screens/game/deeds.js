// What cannot be undone at a table. Each asks first.

import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { isHost, isOver } from "../../table/status.js";
import { iconButton } from "../../ui/buttons.js";
import { askFirst } from "../../ui/sheet.js";

/** @param {Session} session */
export function leaveButton({ pacer: { latest }, expect }) {
  const { id, you, status, rated, tournament } = latest;
  if (you === null || isOver(latest)) return null;
  const usual = status !== "playing" ? "page-leave-seat" : rated ? "page-leave-rated" : "page-leave-round";
  return askFirst({
    label: say("page-leave"),
    question: say("page-leave-question"),
    warning: say(tournament ? "page-leave-tournament" : usual),
    act: () => api.freeSeat(id, you, latest.seats[you].player).then(expect),
  });
}

/** The question belongs to a person and not to a seat, so it closes if they go. @param {Session} session @param {number} seat */
export function removeButton({ pacer: { latest }, expect }, seat, isSmall = false) {
  const { player, name } = latest.seats[seat];
  if (!isHost(latest) || isOver(latest) || seat === latest.you || !name) return null;
  const who = { name: isolated(name) };
  const deed = {
    key: `${seat} ${player}`,
    label: say("page-remove", who),
    question: say("page-remove-question", who),
    warning: say(player ? "page-remove-person" : "page-remove-bot"),
    act: () => api.freeSeat(latest.id, seat, player).then(expect),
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
