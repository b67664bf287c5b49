// A tournament's state in words: whom everyone waits for, and how things stand for the player.

import { html } from "../../../vendor/preact.js";
import { secondsUntil } from "../../lib/time.js";
import { isolated, language, listed, say } from "../../lib/words.js";
import { nameFor } from "../../table/names.js";
import { isMe } from "../../table/status.js";
import { Clock } from "../../ui/clock.js";

const HOUR = 3600;
const MOST_NAMED = 4;

/** With an hour for each move, people are not expected to be here. @param {Tournament} tournament */
export const isSlow = ({ turn_seconds }) => turn_seconds >= HOUR;

/** @param {Tournament} tournament */
export const isFarOff = ({ next_stage_at }) => Boolean(next_stage_at && secondsUntil(next_stage_at) >= HOUR);

/** @param {Tournament} tournament */
export const organises = ({ organiser }) => isMe(organiser);

/** Until then, all share the first place. @param {Tournament} tournament */
export const hasResults = ({ standings }) => standings.some(({ played, byes }) => played + byes > 0);

/** Whoever entered now would get a table. @param {Tournament} tournament */
export const wantsNewcomers = ({ takes_newcomers, is_last_stage, waits_for }) =>
  takes_newcomers && !(is_last_stage && waits_for === "tables");

/** A bot is worded from its level, and keeps the number that the server gave it.
 * @param {{name: string, bot: string | null, player: string | null}} entrant */
export const entrantName = (entrant) =>
  nameFor(entrant) + ((entrant.bot && entrant.name.match(/ \(\d+\)$/)?.[0]) || "");

/** @param {number} score */
export const scoreText = (score) => score.toLocaleString(language, { maximumFractionDigits: 2 });

/** @param {Tournament} tournament */
export function stageLabel({ stage, stages, format, is_last_stage }) {
  if (!stage) return "";
  const isFinal = format === "knockout" && is_last_stage;
  return isFinal
    ? say("page-tournament-final")
    : say("page-tournament-stage", { stage, stages: stages ?? 0 });
}

/** What sets an entrant apart just now. @param {Tournament} tournament @param {Entrant} entrant */
export function remark({ status }, { removed, out, table, has_bye, paused }) {
  const states = Object.entries({ removed, out, table, has_bye, paused: paused && status !== "finished" });
  const [state] = states.find(([, holds]) => holds) ?? [];
  return state ? say("page-tournament-remark", { state, table: table ?? 0 }) : "";
}

/** As `awaited`, for one reader, who may be the organiser. @param {Tournament} tournament */
export const awaitedForMe = (tournament) =>
  organises(tournament) && tournament.waits_for === "organiser"
    ? say("page-tournament-awaits-you", { first: String(!tournament.stage) })
    : awaited(tournament);

/** What everyone waits for, or how it ended. @param {Tournament} tournament */
export function awaited(tournament) {
  const { waits_for, next_stage_at: due, stage } = tournament;
  const first = String(!stage);
  if (!waits_for) return ending(tournament);
  if (waits_for === "tables") {
    const count = tournament.tables_playing;
    return count ? say("page-tournament-awaits-tables", { count }) : say("page-tournament-seating-now");
  }
  if (waits_for === "organiser") {
    const name = isolated(tournament.organiser_name);
    return say("page-tournament-awaits-organiser", { first, name });
  }
  const isAhead = due !== null && secondsUntil(due) > 0;
  const begins = isAhead && [
    isFarOff(tournament)
      ? say("page-tournament-begins-at", { first, date: dateAndTime(due) })
      : say("page-tournament-begins-in", { first }),
    " ",
    html`<${Clock} deadline=${due} />`,
  ];
  if (waits_for === "time") return begins || say("page-tournament-seating-now");
  return [say("page-tournament-awaits-entrants", { ends: String(Boolean(stage && due)) }), " ", begins];
}

/** @param {Tournament} tournament */
function ending(tournament) {
  const ended = say("page-tournament-ended", { reason: tournament.finish_reason ?? "" });
  const winners = tournament.standings.filter(({ rank }) => rank === 1);
  if (!hasResults(tournament) || winners.length > MOST_NAMED) return ended;
  const names = listed(winners.map((winner) => isolated(entrantName(winner))));
  return `${ended} ${say("page-tournament-winners", { names, count: winners.length })}`;
}

/** @param {string} time */
const dateAndTime = (time) =>
  new Date(time).toLocaleString(language, { dateStyle: "full", timeStyle: "short" });

/** How things stand for an entrant. @param {Tournament} tournament */
export function ownState(tournament) {
  const { you, status, waits_for, format, is_last_stage } = tournament;
  if (!you) return "";
  if (status === "finished")
    return hasResults(tournament) ? say("page-tournament-your-rank", { rank: you.rank }) : "";
  if (you.removed) return say("page-tournament-you-removed");
  if (you.out) return say("page-tournament-you-out");
  const table = you.table && say("page-tournament-your-table", { table: you.table });
  const pause = you.paused && say("page-tournament-you-paused", { knockout: String(format === "knockout") });
  const playOff = you.in_play_off && say("page-tournament-play-off");
  if (table || pause) return [table, playOff, pause].filter(Boolean).join(" ");
  if (you.has_bye) return say("page-tournament-your-bye");
  if (waits_for === "tables" && !you.was_seated)
    return say("page-tournament-late", { last: String(is_last_stage) });
  if (waits_for === "tables" && is_last_stage) return "";
  return say("page-tournament-you-are-in", { slow: String(isSlow(tournament) || isFarOff(tournament)) });
}

/** In the largest unit that it is a whole number of. @param {number} seconds */
export function duration(seconds) {
  const units = Object.entries({ day: 24 * HOUR, hour: HOUR, minute: 60 });
  const [unit, length] = units.find(([, length]) => seconds % length === 0) ?? ["second", 1];
  return (seconds / length).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
