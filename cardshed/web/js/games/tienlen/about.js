export const title = "Tiến Lên";
export const tagline =
  "The Vietnamese climbing game. Beat the last play or pass, and save a bomb for the 2s.";
export const emblem = ["10S", "JD", "QC", "KH", "AS"];
export const quickSeats = 4;

export const optionTitles = { pass_locks_out: "A pass locks you out", hand_size: "Always 13 cards" };

/** A heading, a paragraph, and examples as `[caption, cards]`. */
export const rules = [
  [
    "The aim",
    "Be the first to get rid of your cards. You score a point for each player who finishes after you.",
  ],
  [
    "High and low",
    "3 is the lowest rank and 2 the highest. Between equal ranks, the suit decides.",
    ["Ranks, low to high", "3S 4S 10S KS AS 2S"],
    ["Suits, low to high", "8S 8C 8D 8H"],
  ],
  [
    "What you can play",
    "One card, or several of a rank, or three or more ranks in a row. A row never holds a 2.",
    ["Pair", "7S 7H"],
    ["Triple", "QS QC QD"],
    ["Straight", "4D 5S 6H"],
    ["Run of pairs", "5S 5D 6C 6H 7S 7D"],
  ],
  [
    "A turn",
    "Beat the last play with one of the same kind and length whose top card is higher, or pass. When all the others " +
      "have passed, whoever played last leads anything. The first play of a game must hold the lowest card dealt; " +
      "after that, a round's winner opens the next.",
  ],
  [
    "Bombs",
    "Four of a kind and runs of pairs are bombs. Any bomb beats a single 2. Four of a kind, or a run of four or more " +
      "pairs, beats a pair of 2s. A stronger bomb beats a weaker: three pairs, then four of a kind, then four pairs, " +
      "and so on. Bombs beat nothing else.",
  ],
];
