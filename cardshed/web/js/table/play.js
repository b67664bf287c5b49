// The seated player's side of a game: the cards they have chosen, and the move on its way.

import { labelled, labelsOf, unlabelled, withSigns, without } from "../cards/card.js";
import { games } from "../games/index.js";
import { postOnce, work } from "../lib/api.js";
import { once } from "../lib/widgets.js";

export class Play {
  /** Labels of the chosen cards. */
  chosen = [];
  /** The card that the keyboard is on. */
  cursor = null;
  refusal = "";
  advice = "";
  thinking = false;
  /** No move is taken until the table shows this version, so a double tap plays once. */
  #awaited = 0;

  constructor(pacer, draw, signal) {
    Object.assign(this, { pacer, draw, signal });
  }

  get view() {
    return this.pacer.view;
  }

  get isMyTurn() {
    return this.view.moves.length > 0;
  }

  get isBusy() {
    return this.view.version < this.#awaited;
  }

  get canAct() {
    return this.isMyTurn && !this.isBusy;
  }

  get cards() {
    return this.chosen.map(unlabelled);
  }

  /** The listed legal moves that have all of these fields. */
  legal(fields) {
    return this.view.moves.filter((move) => Object.keys(fields).every((name) => move[name] === fields[name]));
  }

  may(type) {
    return this.canAct && this.legal({ type }).length > 0;
  }

  /** Forgets what no longer holds at the table as it is shown. */
  refresh() {
    const { status, seats, you, game } = this.view;
    const held = status === "playing" && you !== null ? labelled(games[game].choosable(seats[you])) : [];
    this.chosen = this.chosen.filter((label) => held.includes(label));
    if (!this.isMyTurn) this.refusal = this.advice = "";
  }

  choose(labels) {
    this.chosen = labels;
    this.refusal = "";
    this.draw();
  }

  toggle = (label) => {
    const others = this.chosen.filter((other) => other !== label);
    this.choose(this.chosen.includes(label) ? others : [...others, label]);
  };

  point(label) {
    this.cursor = label;
    // Focus can move in the middle of a redraw, when the focused card is played.
    queueMicrotask(this.draw);
  }

  explain(refusal) {
    this.refusal = refusal;
    this.draw();
  }

  /** A click handler that makes a move. */
  does(move) {
    return once(() => this.send(move));
  }

  async send(move) {
    if (!this.canAct) return;
    const { id, version, game } = this.view;
    // Moves that all make at once carry no version, or they would refuse each other.
    const body = games[game].isTurnTaking(this.view) ? { ...move, version } : move;
    const spent = this.chosen;
    this.#awaited = Infinity;
    this.explain("");
    try {
      this.#awaited = (await postOnce(`/v1/games/${id}/moves`, body)).version;
      this.chosen = without(this.chosen, spent);
      this.advice = "";
    } catch (problem) {
      this.#awaited = 0;
      this.refusal = withSigns(problem.message);
    }
    this.draw();
  }

  async hint() {
    const { id, game } = this.view;
    this.thinking = true;
    this.explain("");
    try {
      const { moves, version } = await work(`/v1/games/${id}/hints`, {}, this.signal);
      if (version >= this.#awaited && this.isMyTurn) {
        const [{ move, expected_points: points }] = moves;
        this.chosen = labelsOf(move);
        this.advice = `Hint: ${games[game].describe(move, this.view)}, for about ${points.toFixed(1)} points.`;
      }
    } catch (problem) {
      this.refusal = problem.message;
    }
    this.thinking = false;
    this.draw();
  }
}
