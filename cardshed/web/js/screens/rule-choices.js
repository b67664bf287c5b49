// Choosing the rules of a table: a style, with the house rules behind it.

import { html } from "../../vendor/preact.js";
import { say } from "../lib/words.js";
import { choiceName } from "../table/rules.js";
import { select, toggle } from "../ui/fields.js";

/** @typedef {Ruleset["options"][number]} Option */

/** A rule that the number of seats leaves no room for is shown as off, but stays in `rules` for another size of
 * table. So send `inForce(ruleset, rules, seats)`.
 * @param {Ruleset} ruleset @param {Rules} rules @param {(rules: Rules) => void} choose @param {number} [seats] */
export const ruleChoices = (ruleset, rules, choose, seats) => [
  styles(ruleset, rules, choose, seats),
  houseRules(ruleset, rules, choose, seats),
];

/** Switches off what could never apply. @param {Ruleset} ruleset @param {Rules} rules @param {number} [seats]
 * @returns {Rules} */
export function inForce({ options }, rules, seats) {
  const barred = options.filter((option) => obstacle(options, option, rules, seats));
  return { ...rules, ...Object.fromEntries(barred.map(({ name }) => [name, false])) };
}

/** The server's reason why an option, or the one that it needs, could never apply at this table.
 * @param {Option[]} options @param {Option | undefined} option @param {Rules} rules @param {number} [seats]
 * @returns {Option["void_at"][number] | undefined} */
function obstacle(options, option, rules, seats) {
  if (!option) return undefined;
  const needed = options.find(({ name }) => name === option.needs);
  const own = option.void_at.find(
    (table) =>
      (!table.seats || table.seats.some((count) => count === seats)) &&
      Object.entries(table.rules).every(([name, choice]) => rules[name] === choice),
  );
  return own ?? obstacle(options, needed, rules, seats);
}

/** @param {string} game @param {Option["void_at"][number]} table */
function whyNot(game, { rules, seats: sizes }, seats = 0) {
  const others = Object.entries(rules).map(([name, choice]) =>
    say("page-house-rule", { rule: say(`${game}-option-${name}`), choice: choiceName(game, name, choice) }),
  );
  if (!others.length) return say("page-void-by-seats", { seats });
  return say(sizes ? "page-void-by-both" : "page-void-by-rule", { seats, rule: others.join(", ") });
}

/** @param {Ruleset} ruleset @param {Rules} rules @param {(rules: Rules) => void} choose @param {number} [seats] */
function styles(ruleset, rules, choose, seats) {
  const { name: game, styles, defaults } = ruleset;
  const now = inForce(ruleset, rules, seats);
  /** @param {string} title @param {string} summary @param {Rules} itsRules */
  const style = (title, summary, itsRules) => html`<label class="field">
    <span>${title}<small>${summary}</small></span>
    <input type="radio" name="style" onChange=${() => choose(itsRules)}
      checked=${Object.entries(inForce(ruleset, itsRules, seats)).every(([name, choice]) => now[name] === choice)} />
  </label>`;
  return [
    style(say("page-classic"), say("page-classic-summary"), defaults),
    styles.map(({ name, rules: set }) =>
      style(say(`${game}-style-${name}`), say(`${game}-style-${name}-summary`), { ...defaults, ...set }),
    ),
  ];
}

/** @param {Ruleset} ruleset @param {Rules} rules @param {(rules: Rules) => void} choose @param {number} [seats] */
function houseRules(ruleset, rules, choose, seats) {
  const { name: game, options } = ruleset;
  const now = inForce(ruleset, rules, seats);
  const fields = options.map((option) => {
    const { name, choices } = option;
    const [title, summary, value] = [
      say(`${game}-option-${name}`),
      say(`${game}-option-${name}-summary`),
      now[name],
    ];
    const set = (/** @type {Rules[string]} */ choice) =>
      choose(inForce(ruleset, withChoice(options, rules, name, choice)));
    const barred = obstacle(options, option, rules, seats);
    if (typeof value === "boolean")
      return toggle(title, value, set, barred ? whyNot(game, barred, seats) : summary, Boolean(barred));
    return select(
      title,
      choices.map((choice) => [choice, choiceName(game, name, choice)]),
      value,
      set,
      summary,
    );
  });
  const count = options.filter((option) => now[option.name] !== option.default).length;
  return html`<details><summary>${say("page-house-rules", { count })}</summary>${fields}</details>`;
}

/** An option comes on with the one that it needs, and goes off with it.
 * @param {Option[]} options @param {Rules} rules @param {string} chosen @param {Rules[string]} choice */
function withChoice(options, rules, chosen, choice) {
  const changed = { ...rules, [chosen]: choice };
  for (const { name, needs } of options) {
    if (needs && changed[name] && !changed[needs]) changed[name === chosen ? needs : name] = choice;
  }
  return changed;
}
