export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** Each seat's name. Equal names, such as those of three bots, are numbered. */
export function seatNames({ seats }) {
  const seen = new Map();
  return seats.map(({ name }) => {
    if (name === null) return "Open seat";
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return seats.filter((other) => other.name === name).length > 1 ? `${name} ${seen.get(name)}` : name;
  });
}

/** A name for use in a sentence. The marks keep a right-to-left name from reordering its neighbours. */
export const nameOf = (view, seat) => (seat === view.you ? "You" : `\u2068${seatNames(view)[seat]}\u2069`);

export function roundLabel({ round, rounds }) {
  if (rounds === 1) return "One round";
  return rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
}
