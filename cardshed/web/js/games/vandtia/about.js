export const title = "Vändtia";
export const tagline =
  "The Swedish game of turning tens. Match the pile or take it, and end on cards you have never seen.";
export const emblem = ["2C", "10S", "10D", "10C", "10H"];
export const quickSeats = 3;

export const optionTitles = {
  no_special_finish: "No special finish",
  deal_size: "Cards per layer",
  invisible_seven: "Invisible sevens",
  stacking: "Stacking",
  voluntary_chance: "Chance at will",
  voluntary_pick_up: "Pick up at will",
};

/** A heading, a paragraph, and examples as `[caption, cards]`. */
export const rules = [
  [
    "The aim",
    "Be the first to get rid of your cards: your hand, then your face-up cards, then the face-down ones under them. " +
      "You score a point for each player who finishes after you.",
  ],
  [
    "Before play",
    "First swap hand cards with your own face-up cards, to save good ones for the end. Then stack hand cards on " +
      "anyone's face-up cards of the same rank, and draw new ones.",
  ],
  [
    "A turn",
    "The lowest hand card opens. Play one or more cards of one rank, equal to the top of the pile or higher, and " +
      "draw up to a full hand. Suits mean nothing. If you cannot play, pick up the pile, or take a chance on the " +
      "stock's top card: if that does not fit, you get it and the pile.",
    ["Low to high", "3S 4H 9C JD QS KH AC"],
  ],
  [
    "Special cards",
    "A 2 goes on anything, and anything goes on it. A 10 goes on anything and burns the pile, and so do four of a " +
      "rank in a row. Whoever burns the pile plays again.",
    ["Resets", "2H"],
    ["Burns", "10S"],
    ["Burns too", "6S 6C 6D 6H"],
  ],
  [
    "The end",
    "With the stock and your hand empty, play your face-up cards. After those, flip a face-down card each turn: " +
      "if it does not fit, you take it and the pile. A round that makes no progress for 200 turns is a stalemate, " +
      "and the fewest cards win.",
  ],
];
