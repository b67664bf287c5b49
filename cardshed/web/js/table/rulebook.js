// A game's rules as they are at one table: its house rules, and then the game as it is played under them.

import { html } from "../../vendor/preact.js";
import { card } from "../cards/card.js";
import { useLoaded } from "../lib/hooks.js";
import { listed, say } from "../lib/words.js";
import { inForce } from "../screens/rule-choices.js";
import { rulesets } from "../server/api.js";
import { problemLine } from "../ui/problem.js";
import { choiceName } from "./rules.js";

/** @param {{game: string, rules?: Rules, seats?: number, chapters(rules: Rules): Chapter[]}} props */
export function Rulebook({ game, rules, seats, chapters }) {
  const { value, problem } = useLoaded(rulesets, []);
  const ruleset = value?.find(({ name }) => name === game);
  if (rules && !value && !problem) return null;
  if (!ruleset || !rules) return [rules && problemLine(problem), chapters(rules ?? {}).map(chapter)];
  const holding = inForce(ruleset, rules, seats);
  return [houseRules(ruleset, rules, holding), chapters(holding).map(chapter)];
}

/** @param {Ruleset} ruleset @param {Rules} chosen @param {Rules} rules Those that can apply. */
function houseRules({ name: game, options }, chosen, rules) {
  const title = (/** @type {{name: string}} */ { name }) => say(`${game}-option-${name}`);
  const changed = options.filter((option) => rules[option.name] !== option.default);
  const idle = options.filter(({ name }) => rules[name] !== chosen[name]);
  // A switch's summary tells what it does. That of any other option tells of choices that were not made, too.
  const houseRule = (/** @type {{name: string}} */ { name }) => html`<p>
    <b>${say("page-house-rule", { rule: title({ name }), choice: choiceName(game, name, rules[name]) })}</b>
    ${rules[name] === true && html`<small>${say(`${game}-option-${name}-summary`)}</small>`}
  </p>`;
  return html`<section class="rule house">
    <h3>${say("page-at-this-table")}</h3>
    ${changed.map(houseRule)}
    <p class="quiet">${say(changed.length ? "page-rules-come-first" : "page-no-house-rules")}</p>
    ${idle.length > 0 && html`<p class="quiet">${say("page-rules-idle", { rules: listed(idle.map(title)) })}</p>`}
  </section>`;
}

/** @param {Chapter} chapter */
const chapter = ({ title, text, words, examples }) => html`<section key=${title} class="rule">
  <h3>${say(title)}</h3>
  ${text.map((paragraph) => html`<p>${say(paragraph, words)}</p>`)}
  ${examples && html`<div class="examples">${examples.map(example)}</div>`}
</section>`;

/** @param {[string, string]} example */
const example = ([caption, cards]) => html`<figure>
  <div class="shown">${cards.split(" ").map((name) => card(name, "plain"))}</div>
  <figcaption>${say(caption)}</figcaption>
</figure>`;
