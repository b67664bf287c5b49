// The deck, drawn as SVG. Each card has a full face and a plain one for small sizes.

const RED = "#c4202c";
const BLACK = "#191c24";
const GOLD = "#e3ac35";
const BLUE = "#27508f";
const SKIN = "#f7dfc0";

/** @type {Record<string, string>} */
const SUITS = {
  S: "M0-10C3-5 9-2 9 3C9 7 3.5 8.5 1 4.5Q1.3 8.5 4 10H-4Q-1.3 8.5-1 4.5C-3.5 8.5-9 7-9 3C-9-2-3-5 0-10Z",
  C: "M-2.6-1.7A4.6 4.6 0 1 1 2.6-1.7A4.6 4.6 0 1 1 1 4Q1.3 8.5 4 10H-4Q-1.3 8.5-1 4A4.6 4.6 0 1 1-2.6-1.7Z",
  D: "M0-10.5Q3.5-4.5 8.3 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.3 0Q-3.5-4.5 0-10.5Z",
  H: "M0 10C-3 5-9.5 1-9.5-4C-9.5-10.5-1.5-11.5 0-5C1.5-11.5 9.5-10.5 9.5-4C9.5 1 3 5 0 10Z",
};

/** The ranks as strokes, 20 high. As text, they would be laid out anew whenever a face is painted at another size.
 * @type {Record<string, string>} */
const RANKS = {
  2: "M-6-5C-6-12 6-12 6-5C6 1-6 3-6 10H6.5",
  3: "M-5.5-6.5C-4-12 5.5-11 5.5-5C5.5-2 2-.5-1-.5C2-.5 6 0 6 4.5C6 11.5-4.5 12-6 6.5",
  4: "M3.5 10V-10L-7 5H7.5",
  5: "M5-10H-4L-5.5 0C-1-4 6-2 6 3.5C6 11-4 12-6 6.5",
  6: "M5-7.5C2-12.5-6-10-6 0V4a6 6 0 0 0 12 0a6 6 0 0 0-12 0",
  7: "M-6.5-10H6.5C1-4-1 3-2 10",
  8: "M0-1a5 4.5 0 0 1 0-9a5 4.5 0 0 1 0 9a6 5.5 0 0 0 0 11a6 5.5 0 0 0 0-11",
  9: "M-5 7.5C-2 12.5 6 10 6 0V-4a6 6 0 0 0-12 0a6 6 0 0 0 12 0",
  10: "M-10.5-7L-7-10V10M.5-4.5a4.9 5.5 0 0 1 9.8 0v9a4.9 5.5 0 0 1-9.8 0z",
  J: "M5-10V4.5a5 5.5 0 0 1-10 0",
  Q: "M0-10a8 10 0 0 0 0 20a8 10 0 0 0 0-20M1.5 4.5l7 6.5",
  K: "M-6-10V10M6.5-10L-6 3M-1-2L7 10",
  A: "M-8 10L0-10L8 10M-5 4.5H5",
};

/** Where the pips go, from the card's middle: the heights of the side columns, then of the middle one.
 * @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [-34, 34]],
  3: [[], [-34, 0, 34]],
  4: [[-34, 34], []],
  5: [[-34, 34], [0]],
  6: [[-34, 0, 34], []],
  7: [[-34, 0, 34], [-17]],
  8: [
    [-34, 0, 34],
    [-17, 17],
  ],
  9: [[-36, -12, 12, 36], [0]],
  10: [
    [-36, -12, 12, 36],
    [-24, 24],
  ],
};

/** @param {string} path @param {string} fill */
const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;

/** @type {Record<string, {behind: string, front: string}>} */
const COURTS = {
  J: {
    behind: shape("M-10-37h20q4 10 1 16h-22q-3-6 1-16z", "#8a5a2b"),
    front: shape("M3-43q5-12 14-9q-2 8-14 9z", GOLD) + shape("M-12-35q-2-11 12-10q13 0 12 10z", BLUE),
  },
  Q: {
    behind: shape("M-9-38h18q6 12 5 24h-28q-1-12 5-24z", GOLD),
    front: shape("M-9-36l-3-10 7 4 5-9 5 9 7-4-3 10q-9-3-18 0z", RED),
  },
  K: {
    behind: shape("M-10-37h20q4 9 2 17h-24q-2-8 2-17z", "#d8d8d8"),
    front:
      shape("M-8-28q4 4 8 2q4 2 8-2q0 11-8 15q-8-4-8-15z", "#eee") +
      shape("M-10-36l-2-14 7 6 5-8 5 8 7-6-2 14z", GOLD),
  },
};

/** @param {string} suit */
const colour = (suit) => ("DH".includes(suit) ? RED : BLACK);

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size, turned = false) =>
  `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${turned ? -size : size})"/>`;

/** @param {string} half */
const twice = (half) => `${half}<g transform="rotate(180)">${half}</g>`;

/** @param {string} rank @param {string} suit @param {number} x @param {number} y @param {number} size */
const letter = (rank, suit, x, y, size) =>
  `<path d="${RANKS[rank]}" transform="translate(${x} ${y}) scale(${size})" fill="none" stroke="${colour(suit)}"
    stroke-width="4.4" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @param {string} rank @param {string} suit */
function court(rank, suit) {
  const [robe, collar] = colour(suit) === RED ? [RED, BLUE] : [BLUE, RED];
  const figure = [
    COURTS[rank].behind,
    shape("M-21 0v-9q2-8 14-11h14q12 3 14 11v9z", robe),
    shape("M-12-18l5-3h14l5 3-7 18h-10z", GOLD),
    shape("M-6-21h12l-6 17z", collar),
    `<ellipse cy="-30" rx="8" ry="10" fill="${SKIN}"/>`,
    COURTS[rank].front,
    `<path d="M-3.5-32v1.5M3.5-32v1.5M-1.5-24.5h3" stroke-width="1.3" stroke-linecap="round"/>`,
  ];
  const frame = `<rect x="-21" y="-57" width="42" height="114" rx="3" fill="#fbf1d5" stroke="${GOLD}"/>`;
  return `${frame}<g stroke="${BLACK}" stroke-width=".6" stroke-linejoin="round">${twice(figure.join(""))}</g>`;
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") return pip(suit, 0, 0, 2.3);
  if (COURTS[rank]) return court(rank, suit);
  const [sides, centre] = PIPS[rank];
  const places = [
    ...sides.flatMap((y) => [
      [-13, y],
      [13, y],
    ]),
    ...centre.map((y) => [0, y]),
  ];
  return places.map(([x, y]) => pip(suit, x, y, sides.length ? 0.85 : 1.15, y > 0)).join("");
}

/** @param {string} suit @param {string} drawing */
function image(suit, drawing) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -70 100 140" fill="${colour(suit)}">${drawing}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** Gives every `[data-card]` its face. Held in style rules, each image is parsed once however often it shows. */
export function printDeck() {
  const [styles] = document.styleSheets;
  /** @param {string} cards @param {string} face */
  const print = (cards, face) =>
    styles.insertRule(`${cards} { background-image: ${face} }`, styles.cssRules.length);
  for (const rank of Object.keys(RANKS)) {
    for (const suit of Object.keys(SUITS)) {
      const face = middle(rank, suit) + twice(letter(rank, suit, -35, -53, 0.92) + pip(suit, -35, -28, 1));
      const plain = letter(rank, suit, 0, -34, 2.4) + pip(suit, 0, 34, 2.7);
      print(`[data-card="${rank}${suit}"]`, image(suit, face));
      print(`[data-card="${rank}${suit}"]:is(.plain)`, image(suit, plain));
    }
  }
}
