export const title = "Tiến Lên";
export const tagline = "page-tienlen-tagline";
export const emblem = ["10S", "JD", "QC", "KH", "AS"];
export const quickSeats = 4;

export const drawing = () => import("./drawing.js");

/** @type {About["rules"]} */
export const rules = [
  ["page-rules-aim", "page-tienlen-aim"],
  [
    "page-tienlen-order-title",
    "page-tienlen-order",
    ["page-tienlen-ranks", "3S 4S 10S KS AS 2S"],
    ["page-tienlen-suits", "8S 8C 8D 8H"],
  ],
  [
    "page-tienlen-plays-title",
    "page-tienlen-plays",
    ["page-tienlen-pair", "7S 7H"],
    ["page-tienlen-triple", "QS QC QD"],
    ["page-tienlen-straight", "4D 5S 6H"],
    ["page-tienlen-pair-run", "5S 5D 6C 6H 7S 7D"],
  ],
  ["page-rules-turn", "page-tienlen-turn"],
  ["page-tienlen-bombs-title", "page-tienlen-bombs"],
];
