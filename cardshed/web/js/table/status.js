// What a view says about the table as a whole.

import { say } from "../lib/words.js";
import { me } from "../server/player.js";

/** @param {string | null | undefined} player */
export const isMe = (player) => Boolean(player) && player === me()?.id;

/** @param {View} view */
export const isHost = (view) => isMe(view.host);

/** @param {View} view */
export const isOver = ({ status }) => status === "finished" || status === "abandoned";

/** @param {View} view */
export const openSeats = (view) => (isOver(view) ? 0 : view.seats.filter(({ name }) => !name).length);

/** @param {View} view */
export const awaitsMe = ({ you, turn }) => you !== null && turn.includes(you);

/** Whether the player sits at a match that is still looking for others. @param {View} view */
export const isQueued = ({ match, status, you }) => match && status === "waiting" && you !== null;

/** Whether another person has to do with this table. @param {View} view */
export const hasCompany = ({ seats, host }) =>
  [host, ...seats.map(({ player }) => player)].some((player) => player && !isMe(player));

/** @param {View} view */
export const roundLabel = ({ round, rounds }) => say("page-round", { round, rounds: rounds ?? 0 });
