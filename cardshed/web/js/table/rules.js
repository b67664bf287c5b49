// The sheet that tells a game's rules, and which house rules a table has changed.

import { card } from "../cards/card.js";
import { games } from "../games/index.js";
import { catalogue } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { iconButton, sheet } from "../lib/widgets.js";

export const optionTitle = (game, name) => games[game].optionTitles[name] ?? name;

export const rulesButton = (game, rules) => iconButton("book", "Rules", () => showRules(game, rules));

export async function showRules(game, rules) {
  // Without the server, the rules can still be read.
  const rulesets = rules ? await catalogue("rulesets").catch(() => []) : [];
  const options = rulesets.find(({ name }) => name === game)?.options ?? [];
  const changed = options.filter((option) => rules[option.name] !== option.default);
  const houseRule = ({ name, summary }) => {
    const setting = typeof rules[name] === "boolean" ? (rules[name] ? "on" : "off") : rules[name];
    return h("p", h("b", `${optionTitle(game, name)}: ${setting}. `), rules[name] !== false && summary);
  };
  sheet(`How to play ${games[game].title}`, () => [
    changed.length > 0 && h("section.rule.house", h("h3", "At this table"), changed.map(houseRule)),
    games[game].rules.map(([heading, text, ...examples]) =>
      h(
        "section.rule",
        h("h3", heading),
        h("p", text),
        examples.length > 0 && h(".examples", examples.map(example)),
      ),
    ),
  ]);
}

const example = ([caption, cards]) =>
  h(
    "figure",
    h(
      ".shown",
      cards.split(" ").map((name) => card(name, { class: "plain" })),
    ),
    h("figcaption", caption),
  );
