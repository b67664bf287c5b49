// One visit to a game: its stream, and all that the stream feeds.

import { Store } from "../../lib/store.js";
import { follow } from "../../server/stream.js";
import { withView } from "../../table/lean.js";
import { Pacer } from "../../table/pacer.js";
import { Play } from "../../table/play.js";

/** How many events from before the visit fill the log. */
const RECALLED = 80;
/** How long the stream may take to bring what a reply has already told. */
const STREAM_LAG = 1000;

export class Session extends Store {
  /** @type {Connection} */
  connection = "connecting";
  /** @type {Problem | undefined} */
  problem;
  /** @type {ChatMessage[]} */
  chat = [];
  #renew = () => {};
  #after;
  #isCatchingUp;

  /** @param {View} view @param {boolean} isNew A new game is shown from its deal on. */
  constructor(view, isNew) {
    super();
    this.pacer = new Pacer(view);
    this.play = new Play(this.pacer, this.expect);
    this.#after = Math.max(0, view.version - (isNew ? 0 : RECALLED));
    this.#isCatchingUp = !isNew;
  }

  /** Follows the game as whoever this browser is now. @param {AbortSignal} signal */
  follow(signal) {
    signal.addEventListener("abort", () => this.pacer.finishWithin(0));
    this.#renew = follow(
      () => `v1/games/${this.pacer.latest.id}/stream?chat=true&lean=true&after=${this.#after}`,
      {
        signal,
        onMessage: (name, data) =>
          name === "chat" ? this.hear([data]) : this.receive(withView(data, this.pacer.latest)),
        onState: (state) => {
          if (state === this.connection) return;
          // What happened while the player was away is not played back.
          this.#isCatchingUp = state !== "live";
          if (state === "live") this.problem = undefined;
          this.connection = state;
          this.changed();
        },
        onRefused: (problem) => {
          // After a failover or a restored backup, the server can be at an earlier version than this page.
          if (problem.code === "invalid_request" && this.#after) return location.reload();
          this.problem = problem;
          this.changed();
        },
      },
    );
  }

  /** @param {Message} message */
  receive(message) {
    this.#after = message.view.version;
    this.play.hear(message);
    this.pacer.push(message, this.#isCatchingUp);
    this.#isCatchingUp = false;
  }

  /** @param {ChatMessage[]} messages */
  hear(messages) {
    const fresh = messages.filter(({ id }) => !this.chat.some((known) => known.id === id));
    if (!fresh.length) return;
    this.chat = [...this.chat, ...fresh];
    this.changed();
  }

  /** A reply that is ahead of the stream shows that the stream is dead. @param {{version: number}} reply */
  expect = (reply) => void setTimeout(() => this.#after < reply.version && this.#renew(), STREAM_LAG);
}
