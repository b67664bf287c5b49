// Cards that fly from one place to another. A place is an element with `data-spot`.

import { without } from "../cards/card.js";

const MAX_AT_ONCE = 8;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{x: number, y: number, size: number, element?: HTMLElement}} Spot */

/** Shows each flight between the table as it is drawn now and as it will be in the next frame.
 * @param {Flight[]} flights @param {number} duration */
export function fly(flights, duration) {
  if (calm.matches || !duration) return;
  for (const { from, to, cards } of flights) {
    const flying = cards.slice(-MAX_AT_ONCE);
    const starts = find(from, flying);
    requestAnimationFrame(() => {
      for (const [index, end] of find(to, flying).entries()) {
        const timing = { duration, delay: (index * duration) / 12, easing: "cubic-bezier(.3,.6,.3,1)" };
        if (starts[index]) launch(flying[index], starts[index], end, timing);
      }
    });
  }
}

/** Where each card lies in a place, or else the middle of the place.
 * @param {string} spot @param {Flight["cards"]} cards @returns {Spot[]} */
function find(spot, cards) {
  const place = document.querySelector(`[data-spot="${spot}"]`);
  if (!place) return [];
  const shown = [.../** @type {NodeListOf<HTMLElement>} */ (place.querySelectorAll(".card"))];
  let free = shown;
  return cards.map((name) => {
    const element = free.findLast((other) => other.dataset.card === name);
    if (element) free = without(free, [element]);
    const { x, y, width, height } = (element ?? place).getBoundingClientRect();
    return { element, x: x + width / 2, y: y + height / 2, size: (element ?? shown[0])?.offsetWidth || 24 };
  });
}

/** @param {string | null} name @param {Spot} start @param {Spot} end @param {KeyframeAnimationOptions} timing */
function launch(name, start, end, timing) {
  const ghost = document.createElement("span");
  const size = Math.max(start.size, end.size);
  const at = (/** @type {Spot} */ spot) =>
    `translate(${spot.x}px, ${spot.y}px) translate(-50%, -50%) scale(${spot.size / size})`;
  ghost.className = name ? "card" : "card back";
  if (name) ghost.dataset.card = name;
  ghost.style.setProperty("--card", `${size}px`);
  document.getElementById("flights")?.append(ghost);
  const path = { transform: [at(start), at(end)], opacity: [1, 1, 1, end.element ? 1 : 0] };
  ghost.animate(path, { ...timing, fill: "both" }).onfinish = () => ghost.remove();
  end.element?.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
}
