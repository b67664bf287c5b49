// Shows the stream's events one by one, at a pace that a person can follow. Bots move in no time.

import { games } from "../games/index.js";
import { recall } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { evolve } from "./evolve.js";
import { fly } from "./flights.js";
import { narrateAll } from "./narrate.js";

export const PACES = [
  [1.6, "Relaxed"],
  [1, "Normal"],
  [0.5, "Brisk"],
  [0, "Instant"],
];
export const pace = () => recall("pace") ?? 1;

const BEATS = { dealt: 700, went_out: 800, timed_out: 600, round_ended: 1100 };
const FLIGHT = 380;
const CATCH_UP = 120;
const LONGEST_BACKLOG = 3000;
const LINES_KEPT = 40;

export class Pacer {
  #queue = [];
  #skipping = false;
  #told = 0;
  /** The latest sentences, as `{key, text}`. */
  lines = [];
  /** This round's `round_ended` event, which holds the points. */
  result = null;

  constructor(view, draw, signal) {
    Object.assign(this, { view, latest: view, draw, signal });
  }

  get backlog() {
    return this.#queue.reduce((total, { events }) => total + events.length, 0);
  }

  push(message, isHistory = false) {
    const { events, view } = message;
    // A fork is dealt together with all the moves that led to it.
    const isFork = view.preset && view.round === 1 && events.some(({ type }) => type === "dealt");
    this.latest = view;
    this.#queue.push({ ...message, jump: isHistory || isFork || events.length > CATCH_UP });
    if (this.#queue.length === 1) this.#run();
    else if (this.backlog > LONGEST_BACKLOG) this.skip();
  }

  skip() {
    this.#skipping = this.#queue.length > 0;
  }

  async #run() {
    while (this.#queue.length && !this.signal.aborted) {
      const { events, view, jump } = this.#queue[0];
      let shown = 0;
      // Someone who has just sat down sees the deal from their seat.
      if (view.you !== null) this.view = { ...this.view, you: view.you };
      while (shown < events.length && !jump && this.#tempo()) await this.#show(events[shown++]);
      this.#tell(events.slice(shown), view);
      this.view = view;
      this.#queue.shift();
      if (!this.#queue.length || this.#tempo()) this.draw();
    }
    this.#skipping = false;
  }

  #tempo() {
    if (this.#skipping || document.hidden || this.signal.aborted) return 0;
    const { deadline, turn, you } = this.latest;
    // A show must not use up the time of a player who is on the clock.
    return deadline && turn.includes(you) ? pace() * 0.4 : pace();
  }

  async #show(event) {
    const game = games[this.view.game];
    const before = this.view;
    const view = (this.view = evolve(before, event));
    this.#tell([event], before);
    // While all act at once, another seat's move neither changes the player's choices nor holds them up.
    const undisturbed = event.seat !== undefined && event.seat !== view.you && before.turn.length > 1;
    if (!undisturbed) Object.assign(view, { moves: [], playable: [], deadline: null });
    const isInTheWay = undisturbed && this.#queue.some(({ events }) => events[0]?.seat === view.you);
    const beat = isInTheWay ? 0 : (BEATS[event.type] ?? game.beats[event.type] ?? 0) * this.#tempo();
    fly(game.flights(event, before), Math.min(beat, FLIGHT), this.draw);
    if (beat) await sleep(beat, this.signal);
  }

  #tell(events, view) {
    for (const event of events) {
      if (event.type === "dealt") this.result = null;
      if (event.type === "round_ended") this.result = event;
    }
    const lines = narrateAll(events.slice(-3 * LINES_KEPT), view).map((text) => ({
      key: this.#told++,
      text,
    }));
    this.lines = [...this.lines, ...lines].slice(-LINES_KEPT);
  }
}
