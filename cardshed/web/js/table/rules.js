// The button for a game's rules. Their text is fetched when it is pressed.

import { html } from "../../vendor/preact.js";
import { about } from "../games/index.js";
import { useModule } from "../lib/hooks.js";
import { say, withAllWords } from "../lib/words.js";
import { iconButton } from "../ui/buttons.js";
import { problemLine } from "../ui/problem.js";
import { withSheet } from "../ui/sheet.js";

/** @param {string} game @param {string} option @param {unknown} choice */
export function choiceName(game, option, choice) {
  if (typeof choice === "boolean") return say(choice ? "page-on" : "page-off");
  return say(`${game}-option-${option}-${choice ?? "none"}`);
}

/** @param {string} game @param {Rules} [rules] Those of a table. @param {number} [seats] How many it has. */
export const rulesButton = (game, rules, seats) =>
  withSheet(
    (open) => iconButton("book", say("page-rules"), open, { kind: "rules" }),
    say("page-how-to-play", { game: about(game).title }),
    () => html`<${Fetched} game=${game} rules=${rules} seats=${seats} />`,
  );

/** @param {{game: string}} props */
function Fetched(props) {
  const { value, problem } = useModule(() =>
    withAllWords(Promise.all([import("./rulebook.js"), about(props.game).rules()])),
  );
  if (!value) return problem ? problemLine(problem) : html`<p class="loading">${say("page-loading")}</p>`;
  const [{ Rulebook }, { chapters }] = value;
  return html`<${Rulebook} ...${props} chapters=${chapters} />`;
}
