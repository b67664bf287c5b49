export const title = "Vändtia";
export const tagline = "page-vandtia-tagline";
export const emblem = ["2C", "10S", "10D", "10C", "10H"];
export const quickSeats = 3;

export const drawing = () => import("./drawing.js");

/** @type {About["rules"]} */
export const rules = [
  ["page-rules-aim", "page-vandtia-aim"],
  ["page-vandtia-before-title", "page-vandtia-before"],
  ["page-rules-turn", "page-vandtia-turn", ["page-vandtia-ranks", "3S 4H 9C JD QS KH AC"]],
  [
    "page-vandtia-special-title",
    "page-vandtia-special",
    ["page-vandtia-resets", "2H"],
    ["page-vandtia-burns", "10S"],
    ["page-vandtia-burns-too", "6S 6C 6D 6H"],
  ],
  ["page-vandtia-end-title", "page-vandtia-end"],
];
