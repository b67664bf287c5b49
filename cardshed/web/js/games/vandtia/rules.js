// Vändtia in words, as it is played under some house rules.

/** @param {Rules} rules @returns {Chapter[]} */
export const chapters = (rules) => [
  { title: "page-rules-aim", text: ["page-vandtia-aim"] },
  {
    title: "page-vandtia-before-title",
    text: ["page-vandtia-before"],
    words: { stacking: String(rules.stacking ?? true) },
  },
  {
    title: "page-rules-turn",
    text: ["page-vandtia-turn"],
    words: { chance: String(rules.chance ?? true) },
    examples: [["page-vandtia-ranks", `${rules.invisible_three ? "" : "3S "}4H 9C JD QS KH AC`]],
  },
  {
    title: "page-vandtia-special-title",
    text: ["page-vandtia-special"],
    examples: [
      ["page-vandtia-resets", "2H"],
      ["page-vandtia-burns", "10S"],
      ["page-vandtia-burns-too", "6S 6C 6D 6H"],
    ],
  },
  {
    title: "page-vandtia-end-title",
    text: ["page-vandtia-end"],
    words: { stalemate: String(rules.stalemate ?? "shared") },
  },
];
