// Cards that fly from one place to another. A place is an element with `data-spot`.

import { without } from "../cards/card.js";

const MOST_AT_ONCE = 8;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Calls `draw`, and shows each flight `{from, to, cards}` between the table before and after.
 * A card that is `null` flies face down.
 */
export function fly(flights, duration, draw) {
  if (calm.matches || !duration) return draw();
  const trips = flights.map(({ from, to, cards }) => {
    const flying = cards.slice(-MOST_AT_ONCE);
    const starts = find(from, flying).map(({ box }) => box);
    return { to, flying, starts };
  });
  draw();
  for (const { to, flying, starts } of trips) {
    find(to, flying).forEach((end, index) => {
      const timing = { duration, delay: (index * duration) / 12, easing: "cubic-bezier(.3,.6,.3,1)" };
      if (starts[index] && end.box) launch(flying[index], starts[index], end, timing);
    });
  }
}

/** Each card's element in a place and its box, or else a card-shaped box in the middle of the place. */
function find(spot, cards) {
  const place = document.querySelector(`[data-spot="${spot}"]`);
  let free = [...(place?.querySelectorAll("[data-card]") ?? [])];
  return cards.map((name) => {
    const element = free.findLast((other) => other.dataset.card === name);
    free = without(free, [element]);
    const model = element ?? place?.querySelector(".card") ?? place;
    if (!model) return {};
    const { x, y, width, height } = (element ?? place).getBoundingClientRect();
    const size = model.matches(".card") ? model.offsetWidth : 40;
    return { element, box: { x: x + width / 2, y: y + height / 2, size } };
  });
}

function launch(name, start, { element, box: end }, timing) {
  const ghost = document.getElementById("flights").appendChild(document.createElement("span"));
  const size = Math.max(start.size, end.size);
  const at = (box) => `translate(${box.x}px, ${box.y}px) translate(-50%, -50%) scale(${box.size / size})`;
  ghost.className = name ? "card" : "card back";
  if (name) ghost.dataset.card = name;
  ghost.style.setProperty("--card", `${size}px`);
  const path = { transform: [at(start), at(end)], opacity: [1, 1, 1, element ? 1 : 0] };
  ghost.animate(path, { ...timing, fill: "both" }).onfinish = () => ghost.remove();
  element?.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
}
