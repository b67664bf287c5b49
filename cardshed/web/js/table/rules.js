// The sheet that tells a game's rules, and which house rules a table has changed.

import { html } from "../../vendor/preact.js";
import { card } from "../cards/card.js";
import { about } from "../games/index.js";
import { useLoaded } from "../lib/hooks.js";
import { say } from "../lib/words.js";
import { rulesets } from "../server/api.js";
import { iconButton } from "../ui/buttons.js";
import { problemLine } from "../ui/problem.js";
import { withSheet } from "../ui/sheet.js";

/** @param {string} game @param {string} option @param {unknown} choice */
export function choiceName(game, option, choice) {
  if (typeof choice === "boolean") return say(choice ? "page-on" : "page-off");
  return say(`${game}-option-${option}-${choice ?? "none"}`);
}

/** @param {string} game @param {Rules} [rules] Those in force at a table. */
export function rulesButton(game, rules) {
  const { title, rules: sections } = about(game);
  return withSheet(
    (open) => iconButton("book", say("page-rules"), open, { kind: "rules" }),
    say("page-how-to-play", { game: title }),
    () => [rules && html`<${HouseRules} game=${game} rules=${rules} />`, sections.map(section)],
  );
}

/** @param {{game: string, rules: Rules}} props */
function HouseRules({ game, rules }) {
  const { value, problem } = useLoaded(rulesets, []);
  const options = value?.find(({ name }) => name === game)?.options;
  if (!options) return problemLine(problem);
  const changed = options.filter((option) => rules[option.name] !== option.default);
  /** @param {{name: string}} option */
  const houseRule = ({ name }) => html`<p>
    <b>${say("page-house-rule", { rule: say(`${game}-option-${name}`), choice: choiceName(game, name, rules[name]) })}</b>
    ${rules[name] !== false && html`<small>${say(`${game}-option-${name}-summary`)}</small>`}
  </p>`;
  return html`<section class="rule house">
    <h3>${say("page-at-this-table")}</h3>
    ${changed.map(houseRule)}
    <p class="quiet">${say(changed.length ? "page-rules-come-first" : "page-no-house-rules")}</p>
  </section>`;
}

/** @param {About["rules"][number]} section */
const section = ([heading, text, ...examples]) => html`<section class="rule">
  <h3>${say(heading)}</h3>
  <p>${say(text)}</p>
  ${examples.length > 0 && html`<div class="examples">${examples.map(example)}</div>`}
</section>`;

/** @param {[string, string]} example */
const example = ([caption, cards]) => html`<figure>
  <div class="shown">${cards.split(" ").map((name) => card(name, "plain"))}</div>
  <figcaption>${say(caption)}</figcaption>
</figure>`;
