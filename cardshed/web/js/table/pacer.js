// Shows the stream's events one by one, at a pace that a person can follow. Bots can move in no time.

import { drawingOf } from "../games/index.js";
import { recall } from "../lib/storage.js";
import { Store } from "../lib/store.js";
import { sleep } from "../lib/time.js";
import { evolve } from "./evolve.js";
import { fly } from "./flights.js";
import { Log } from "./log.js";
import { awaitsMe } from "./status.js";

export const pace = () => recall("pace") ?? 1;

/** How long each event is left to be seen, in milliseconds. A game adds its own. @type {Drawing["beats"]} */
const BEATS = { dealt: 700, went_out: 800, timed_out: 600, paid: 1500, round_ended: 1100 };
const FLIGHT = 380;
/** With this much left to show, the page says that it is behind. With far more, it jumps by itself. */
const [BEHIND, FAR_BEHIND] = [5000, 20 * 60_000];
/** The most of a player's time on the clock that a show may use. */
const ON_THE_CLOCK = 1200;
/** A spectator's show quickens so as never to have more than this left, at the normal pace. */
const SPECTATORS_LAG = 20_000;
/** How long the rest of a round may take, once the next has been dealt. */
const ROUND_BEHIND = 8000;
const LONGEST_MESSAGE = 120;

export class Pacer extends Store {
  /** @type {(Message & {jump: boolean})[]} */
  #queue = [];
  /** The beats that are left to show. */
  #owed = 0;
  /** When all of them must have been shown. */
  #due = Number.POSITIVE_INFINITY;
  #nap = new AbortController();
  isBehind = false;
  log = new Log();

  /** @param {View} view */
  constructor(view) {
    super();
    /** What is shown. */
    this.view = view;
    /** The game's present. */
    this.latest = view;
  }

  /** @param {Message} message @param {boolean} isPast It happened before the player was looking. */
  push(message, isPast = false) {
    const { events, view } = message;
    const isNewDeadline = view.deadline !== this.latest.deadline;
    const isNewRound = view.round > Math.max(this.latest.round, 1);
    // A fork is dealt together with all the moves that led to it.
    const isFork = view.preset && view.round === 1 && events.some(({ type }) => type === "dealt");
    const jump = isPast || isFork || events.length > LONGEST_MESSAGE;
    this.latest = view;
    this.#queue.push({ ...message, jump });
    if (!jump) this.#owed += events.reduce((sum, event) => sum + this.#beat(event), 0);
    const roundsBehind = view.round - this.view.round;
    if (isPast || roundsBehind > 1 || this.#owed > FAR_BEHIND) this.finishWithin(0);
    else if (isNewDeadline && view.deadline && (awaitsMe(view) || roundsBehind))
      this.finishWithin(ON_THE_CLOCK);
    else if (isNewRound) this.finishWithin(ROUND_BEHIND);
    this.isBehind ||= this.#owed * this.#tempo() > BEHIND;
    if (this.#queue.length === 1) this.#run();
    this.changed();
  }

  /** @param {number} milliseconds */
  finishWithin(milliseconds) {
    if (!this.#queue.length) return;
    this.#due = Math.min(this.#due, performance.now() + milliseconds);
    this.#nap.abort();
  }

  async #run() {
    for (let message = this.#queue[0]; message; message = this.#queue[0]) {
      const { events, view, jump } = message;
      if (jump) this.log.recall(events, view);
      for (const event of jump ? [] : events) {
        const beat = this.#show(event, view.you);
        this.#nap = new AbortController();
        if (beat) await sleep(beat, this.#nap.signal);
      }
      this.view = view;
      this.#queue.shift();
      this.changed();
    }
    this.#due = Number.POSITIVE_INFINITY;
    this.isBehind = false;
  }

  /** @param {GameEvent} event */
  #beat = ({ type }) => BEATS[type] ?? drawingOf(this.view).beats[type] ?? 0;

  #tempo() {
    const timeLeft = Math.max(0, this.#due - performance.now());
    const owed = Math.max(this.#owed, 1);
    const wanted = pace() * (this.view.you === null ? Math.min(1, SPECTATORS_LAG / owed) : 1);
    return document.hidden ? 0 : Math.min(wanted, timeLeft / owed);
  }

  /** Returns how long to leave it there. @param {GameEvent} event @param {number | null} you */
  #show(event, you) {
    const before = this.view;
    const view = evolve(before, event);
    // Someone who has just sat down sees the deal from their seat.
    if (event.type === "round_began") view.you = you;
    // While all act at once, another seat's move neither changes the player's choices nor holds them up.
    const isBeside = "seat" in event && event.seat !== view.you && before.turn.length > 1;
    if (!isBeside) Object.assign(view, { moves: [], playable: [], deadline: null });
    const isInTheWay =
      isBeside &&
      this.#queue.some(({ events: [first] }) => first && "seat" in first && first.seat === view.you);
    const beat = isInTheWay ? 0 : this.#beat(event) * this.#tempo();
    this.#owed -= this.#beat(event);
    this.view = view;
    this.log.add(event, before);
    fly(drawingOf(view).flights(event, before), Math.min(beat, FLIGHT));
    this.changed();
    return beat;
  }
}
