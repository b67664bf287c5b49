// What this browser remembers. Where storage is forbidden, it lasts as long as the page.

const fallback = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`cardshed.${name}`)) ?? fallback.get(name) ?? null;
  } catch {
    return fallback.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`cardshed.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
