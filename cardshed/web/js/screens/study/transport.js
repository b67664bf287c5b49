// Moving through a round: by button, slider, key or autoplay.

import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { useTask } from "../../lib/hooks.js";
import { say } from "../../lib/words.js";
import { pace } from "../../table/pacer.js";
import { iconButton } from "../../ui/buttons.js";

const AUTOPLAY_BEAT = 900;

/** @param {{step: number, last: number, onMove(step: number): void, children: unknown}} props */
export function Transport({ step, last, onMove, children }) {
  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying && step === last) setPlaying(false);
  useLayoutEffect(() => {
    const timer = isPlaying
      ? setTimeout(() => onMove(step + 1), AUTOPLAY_BEAT * Math.max(pace(), 0.2))
      : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  /** @param {number} to */
  function go(to) {
    setPlaying(false);
    onMove(Math.min(Math.max(to, 0), last));
  }

  function toggle() {
    if (step === last) onMove(0);
    setPlaying(!isPlaying);
  }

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
  const position = say("page-position", { step, last });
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
