// The seated player's side of a game: the cards they have chosen, the move on its way, and a hint.

import { labelled, labelsOf, unlabelled, without } from "../cards/card.js";
import { drawingOf } from "../games/index.js";
import { Store } from "../lib/store.js";
import { say } from "../lib/words.js";
import * as api from "../server/api.js";
import { asProblem } from "../server/http.js";
import { button } from "../ui/buttons.js";

export class Play extends Store {
  /** Labels of the chosen cards. @type {string[]} */
  chosen = [];
  /** @type {Problem | null} */
  refusal = null;
  /** @type {{move: Move, expected_points: number} | null} */
  advice = null;
  /** Counts the player's moves, so that a button can tell a new wish from the second half of a double tap. */
  made = 0;
  /** @type {AbortController | null} */
  #sending = null;
  /** @type {AbortController | null} */
  #thinking = null;
  /** No move is taken until the table shows this version. */
  #awaited = 0;
  #position = "";

  /** @param {import("./pacer.js").Pacer} pacer @param {(reply: {version: number}) => void} onReply */
  constructor(pacer, onReply) {
    super();
    this.pacer = pacer;
    this.onReply = onReply;
    pacer.addEventListener("change", () => this.#refresh());
  }

  get view() {
    return this.pacer.view;
  }

  get seat() {
    return this.view.you ?? 0;
  }

  get isMyTurn() {
    return this.view.moves.length > 0;
  }

  get isBusy() {
    return Boolean(this.#sending) || this.view.version < this.#awaited;
  }

  get isThinking() {
    return Boolean(this.#thinking);
  }

  get canAct() {
    return this.isMyTurn && !this.isBusy;
  }

  get cards() {
    return this.chosen.map(unlabelled);
  }

  /** Whether the server lists a move of this type. @param {Move["type"]} type */
  has(type) {
    return this.view.moves.some((move) => move.type === type);
  }

  /** @param {string[]} labels */
  choose(labels) {
    this.chosen = labels;
    this.refusal = null;
    this.changed();
  }

  /** Chooses one more card of a pile, or when all are chosen none. @param {string[]} pile */
  chooseMore = (pile) => {
    const [next] = without(pile, this.chosen);
    this.choose(next ? [...this.chosen, next] : without(this.chosen, pile));
  };

  /** @param {string} label @param {Move} move @param {boolean} isPrimary */
  button(label, move, isPrimary) {
    const off = !this.canAct || !this.has(move.type);
    return button(label, () => this.send(move), {
      key: move.type,
      off,
      kind: isPrimary && "primary",
      guard: `${this.made} ${label}`,
    });
  }

  playButton() {
    const props = {
      key: "play",
      off: !this.canAct || !this.chosen.length,
      kind: this.has("play") && "primary",
    };
    return button(say("page-play"), () => this.send({ type: "play", cards: this.cards }), props);
  }

  /** @param {Move} move */
  async send(move) {
    if (!this.canAct) return;
    const { view, chosen } = this;
    // Moves that all make at once carry no version, or they would refuse each other.
    const body = drawingOf(view).isTurnTaking(view) ? { ...move, version: view.version } : move;
    this.#sending = new AbortController();
    this.#forgetPosition();
    this.pacer.changed();
    try {
      const reply = await api.move(view.id, body, this.#sending.signal);
      this.#awaited = reply.version;
      this.onReply(reply);
    } catch (error) {
      if (!this.#sending.signal.aborted) this.refusal = asProblem(error);
    }
    if (!this.refusal) {
      this.chosen = without(this.chosen, chosen);
      this.made++;
    }
    this.#sending = null;
    this.pacer.changed();
  }

  /** The stream can tell that a move was made before its reply does, which may never come.
   * @param {Message} message */
  hear({ events, view }) {
    const isMine = (/** @type {GameEvent} */ event) =>
      "seat" in event && event.seat === view.you && drawingOf(view).startsMove(event);
    if (!this.#sending || !events.some(isMine)) return;
    this.#awaited = view.version;
    this.#sending.abort();
  }

  async hint() {
    const thinking = new AbortController();
    this.#thinking = thinking;
    this.choose([]);
    try {
      const [best] = (await api.hint(this.view.id, thinking.signal)).moves;
      if (!thinking.signal.aborted) Object.assign(this, { advice: best, chosen: labelsOf(best.move) });
    } catch (error) {
      if (!thinking.signal.aborted) this.refusal = asProblem(error);
    }
    if (this.#thinking === thinking) this.#thinking = null;
    this.changed();
  }

  /** Forgets what no longer holds at the table as it is shown. */
  #refresh() {
    const { view } = this;
    const held =
      view.status === "playing" && view.you !== null
        ? labelled(drawingOf(view).choosable(view, view.you))
        : [];
    this.chosen = this.chosen.filter((label) => held.includes(label));
    const position = JSON.stringify([view.moves, view.table]);
    if (position !== this.#position) this.#forgetPosition();
    this.#position = position;
  }

  #forgetPosition() {
    this.#thinking?.abort();
    this.#thinking = this.advice = this.refusal = null;
  }
}
