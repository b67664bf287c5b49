// Tiến Lên in words, as it is played under some house rules.

/** @param {Rules} rules @returns {Chapter[]} */
export function chapters(rules) {
  const scoring = String(rules.scoring ?? "places");
  const words = { scoring };
  return [
    { title: "page-rules-aim", text: ["page-tienlen-aim"], words },
    {
      title: "page-tienlen-order-title",
      text: ["page-tienlen-order"],
      examples: [
        ["page-tienlen-ranks", "3S 4S 10S KS AS 2S"],
        ["page-tienlen-suits", "8S 8C 8D 8H"],
      ],
    },
    {
      title: "page-tienlen-plays-title",
      text: ["page-tienlen-plays"],
      examples: [
        ["page-tienlen-pair", "7S 7H"],
        ["page-tienlen-triple", "QS QC QD"],
        ["page-tienlen-straight", "4D 5S 6H"],
        ["page-tienlen-pair-run", "5S 5D 6C 6H 7S 7D"],
      ],
    },
    {
      title: "page-rules-turn",
      text: [
        "page-tienlen-turn",
        rules.pass_locks_out ? "page-tienlen-pass-holds" : "page-tienlen-pass-lapses",
      ],
      words: { four_pairs: String(Boolean(rules.four_pairs_after_pass)) },
    },
    {
      title: "page-tienlen-bombs-title",
      text: ["page-tienlen-bombs", rules.penalties ? "page-tienlen-chops" : "page-tienlen-free-chops"],
    },
    ...(rules.penalties ? [penalties(words)] : []),
    ...(rules.instant_wins
      ? [{ title: "tienlen-option-instant_wins", text: ["page-tienlen-instant-win"], words }]
      : []),
  ];
}

/** @param {Words} words @returns {Chapter} */
const penalties = (words) => ({
  title: "page-tienlen-costs-title",
  text: [
    "page-tienlen-worth",
    "page-tienlen-chop-cost",
    "page-tienlen-leftovers",
    "page-tienlen-frozen-cost",
    "page-tienlen-settled",
  ],
  words,
});
