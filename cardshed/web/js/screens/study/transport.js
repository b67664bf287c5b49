// Moving through a round: by button, slider, key or autoplay.

import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { useTask } from "../../lib/hooks.js";
import { say } from "../../lib/words.js";
import { pace } from "../../table/pacer.js";
import { iconButton } from "../../ui/buttons.js";

const AUTOPLAY_BEAT = 900;

/** @param {{step: number, last: number, isBefore?: boolean, onMove(step: number): void, children: unknown}} props */
export function Transport({ step, last, isBefore, onMove, children }) {
  // The step that autoplay has come to. It stops when anything else moves the position.
  const [played, setPlayed] = useState(/** @type {number | null} */ (null));
  const isPlaying = played === step && step < last;
  if (played !== null && !isPlaying) setPlayed(null);
  useLayoutEffect(() => {
    // A sheet is about the position at which it was opened.
    const next = () => (document.querySelector("dialog[open]") ? setPlayed(null) : playFrom(step + 1));
    const timer = isPlaying ? setTimeout(next, AUTOPLAY_BEAT * Math.max(pace(), 0.2)) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  /** @param {number} to */
  function playFrom(to) {
    setPlayed(to);
    onMove(to);
  }

  /** @param {number} to */
  function go(to) {
    setPlayed(null);
    onMove(Math.min(Math.max(to, 0), last));
  }

  const toggle = () => (isPlaying ? setPlayed(null) : playFrom(step === last ? 0 : step));

  /** The keys work wherever the focus is, unless they mean something there. @param {KeyboardEvent} event */
  function press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const to = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      PageUp: step - 10,
      PageDown: step + 10,
      Home: 0,
      End: last,
    }[key];
    const owners = key === " " ? "dialog, button, summary, select, input:not([type=range])" : "dialog";
    if ((to === undefined && key !== " ") || altKey || ctrlKey || metaKey) return;
    if (target instanceof Element && target.closest(owners)) return;
    event.preventDefault();
    if (to === undefined) toggle();
    else go(to);
  }

  useTask((signal) => addEventListener("keydown", press, { signal }), [press]);
  const position = isBefore
    ? say("page-position-before", { move: step + 1 })
    : say("page-position", { step, last });
  return html`<div class="transport">
    ${children}
    <input type="range" max=${last} value=${step} aria-label=${say("page-moves")} aria-valuetext=${position}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => go(event.currentTarget.valueAsNumber)} />
    <p class="position">${position}</p>
    <div class="keys">
      ${iconButton("first", say("page-to-deal"), () => go(0), { off: !step })}
      ${iconButton("back", say("page-previous-move"), () => go(step - 1), { off: !step })}
      ${iconButton(isPlaying ? "pause" : "play", say(isPlaying ? "page-pause" : "page-autoplay"), toggle, { kind: "primary" })}
      ${iconButton("next", say("page-next-move"), () => go(step + 1), { off: step === last })}
      ${iconButton("last", say("page-to-end"), () => go(last), { off: step === last })}
    </div>
  </div>`;
}
