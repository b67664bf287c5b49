export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** Each seat's name. Equal names are numbered, and kept short: "Normal 1", "Normal 2". */
export function seatNames({ seats }) {
  const seen = new Map();
  return seats.map(({ name, bot }) => {
    if (name === null) return "Open seat";
    seen.set(name, (seen.get(name) ?? 0) + 1);
    if (seats.filter((other) => other.name === name).length === 1) return name;
    return `${bot ? name.replace(/ bot$/, "") : name} ${seen.get(name)}`;
  });
}

/** A name for use in a sentence. The marks keep a right-to-left name from reordering its neighbours. */
export const nameOf = (view, seat) => (seat === view.you ? "You" : `\u2068${seatNames(view)[seat]}\u2069`);

export function roundLabel({ round, rounds }) {
  if (rounds === 1) return "One round";
  return rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
}
