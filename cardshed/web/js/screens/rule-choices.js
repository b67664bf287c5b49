// Choosing the rules of a table: a style, with the house rules behind it.

import { html } from "../../vendor/preact.js";
import { say } from "../lib/words.js";
import { choiceName } from "../table/rules.js";
import { select, toggle } from "../ui/fields.js";

/** @param {Ruleset} ruleset @param {Rules} rules @param {(rules: Rules) => void} choose */
export const ruleChoices = (ruleset, rules, choose) => [
  styles(ruleset, rules, choose),
  houseRules(ruleset, rules, choose),
];

/** @param {Ruleset} ruleset @param {Rules} rules @param {(rules: Rules) => void} choose */
function styles({ name: game, styles, defaults }, rules, choose) {
  /** @param {string} title @param {string} summary @param {Rules} itsRules */
  const style = (title, summary, itsRules) => html`<label class="field">
    <span>${title}<small>${summary}</small></span>
    <input type="radio" name="style" onChange=${() => choose(itsRules)}
      checked=${Object.keys(rules).every((option) => rules[option] === itsRules[option])} />
  </label>`;
  return [
    style(say("page-classic"), say("page-classic-summary"), defaults),
    styles.map(({ name, rules: set }) =>
      style(say(`${game}-style-${name}`), say(`${game}-style-${name}-summary`), { ...defaults, ...set }),
    ),
  ];
}

/** @param {Ruleset} ruleset @param {Rules} rules @param {(rules: Rules) => void} choose */
function houseRules({ name: game, options }, rules, choose) {
  const fields = options.map(({ name, choices }) => {
    const [title, summary, value] = [
      say(`${game}-option-${name}`),
      say(`${game}-option-${name}-summary`),
      rules[name],
    ];
    const set = (/** @type {Rules[string]} */ choice) => choose(withChoice(options, rules, name, choice));
    if (typeof value === "boolean") return toggle(title, value, set, summary);
    return select(
      title,
      choices.map((choice) => [choice, choiceName(game, name, choice)]),
      value,
      set,
      summary,
    );
  });
  const count = options.filter((option) => rules[option.name] !== option.default).length;
  return html`<details><summary>${say("page-house-rules", { count })}</summary>${fields}</details>`;
}

/** An option comes on with the one that it needs, and goes off with it.
 * @param {Ruleset["options"]} options @param {Rules} rules @param {string} chosen @param {Rules[string]} choice */
function withChoice(options, rules, chosen, choice) {
  const changed = { ...rules, [chosen]: choice };
  for (const { name, needs } of options) {
    if (needs && changed[name] && !changed[needs]) changed[name === chosen ? needs : name] = choice;
  }
  return changed;
}
