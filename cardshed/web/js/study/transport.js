// Moving through a round: by button, slider, key or autoplay.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/widgets.js";
import { pace } from "../table/pacer.js";

const AUTOPLAY_BEAT = 900;

export class Transport {
  step = 0;
  last = 0;
  #timer = null;

  /** `onMove` is told whether this was one step forward, which is worth animating. */
  constructor(onMove, signal) {
    this.onMove = onMove;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  go = (step) => {
    this.stop();
    this.#move(step, false);
  };

  stop() {
    clearInterval(this.#timer);
    this.#timer = null;
  }

  forward() {
    this.stop();
    this.#move(this.step + 1, this.step < this.last);
  }

  toggle() {
    if (this.#timer) return this.go(this.step);
    this.#timer = setInterval(() => this.#move(this.step + 1, true), AUTOPLAY_BEAT * Math.max(pace(), 0.2));
    this.#move(this.step === this.last ? 0 : this.step, false);
  }

  #move(step, isForward) {
    this.step = Math.min(Math.max(step, 0), this.last);
    if (this.step === this.last) this.stop();
    this.onMove(isForward);
  }

  #press(event) {
    const { key, target } = event;
    const isTaken =
      target.closest('dialog, select, input:not([type="range"])') ||
      (key === " " && target.closest("button, summary"));
    const action = {
      ArrowLeft: () => this.go(this.step - 1),
      ArrowRight: () => this.forward(),
      PageUp: () => this.go(this.step - 10),
      PageDown: () => this.go(this.step + 10),
      Home: () => this.go(0),
      End: () => this.go(this.last),
      " ": () => this.toggle(),
    }[key];
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  controls() {
    const { step, last } = this;
    const position = step ? `Move ${step} of ${last}` : "The deal";
    const oninput = (event) => this.go(Number(event.target.value));
    return h(
      ".transport",
      h("input", {
        type: "range",
        max: last,
        value: step,
        oninput,
        "aria-label": "Move",
        "aria-valuetext": position,
      }),
      iconButton("first", "To the deal", () => this.go(0), { off: !step }),
      iconButton("back", "Previous move", () => this.go(step - 1), { off: !step }),
      iconButton(this.#timer ? "pause" : "play", this.#timer ? "Pause" : "Autoplay", () => this.toggle(), {
        class: "round primary",
      }),
      iconButton("next", "Next move", () => this.forward(), { off: step === last }),
      iconButton("last", "To the end", () => this.go(last), { off: step === last }),
      h("p.position", position),
    );
  }
}
