// What a phone can do for its player: stay awake, and say when it is their turn.

import { useLayoutEffect } from "../../../vendor/preact.js";
import { useTask } from "../../lib/hooks.js";
import { recall } from "../../lib/storage.js";

/** The browser lets go of the lock whenever the page is hidden, and may refuse it to save the battery.
 * @param {boolean} isWanted */
export function useWakeLock(isWanted) {
  useTask(
    (signal) => {
      if (!isWanted) return;
      const hold = async () => {
        const lock = await navigator.wakeLock?.request("screen").catch(() => null);
        if (signal.aborted) lock?.release();
        else signal.addEventListener("abort", () => lock?.release());
      };
      document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
      hold();
    },
    [isWanted],
  );
}

/** @param {boolean} isMyTurn */
export function useTurnAlert(isMyTurn) {
  // Browsers let a page make sound only once it has been woken by a tap.
  useTask((signal) => addEventListener("click", () => recall("sound") && speaker().resume(), { signal }), []);
  useLayoutEffect(() => {
    if (isMyTurn && recall("sound")) chime();
    if (isMyTurn && recall("buzz") && navigator.userActivation.hasBeenActive) navigator.vibrate?.(120);
  }, [isMyTurn]);
}

/** @type {AudioContext | undefined} */
let audio;

function speaker() {
  audio ??= new AudioContext();
  return audio;
}

export function chime() {
  const context = speaker();
  const now = context.currentTime;
  const tone = new OscillatorNode(context, { frequency: 660 });
  const volume = new GainNode(context);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.15, now).exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(context.destination);
  tone.start(now);
  tone.stop(now + 0.5);
}
