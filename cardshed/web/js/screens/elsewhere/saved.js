// A replay in a page of its own, which has no server.

import { html, useErrorBoundary } from "../../../vendor/preact.js";
import { about } from "../../games/index.js";
import { download } from "../../lib/download.js";
import { useTitle } from "../../lib/hooks.js";
import { memory } from "../../lib/storage.js";
import { useStore } from "../../lib/store.js";
import { say } from "../../lib/words.js";
import { asProblem } from "../../server/http.js";
import { rulesButton } from "../../table/rules.js";
import { button } from "../../ui/buttons.js";
import { LanguageChoice } from "../../ui/language.js";
import { panel } from "../../ui/page.js";
import { Fairness } from "../study/fairness.js";
import { usePosition } from "../study/position.js";
import { useChoices, useStill, Viewer } from "../study/viewer.js";
import { plainBar, plainPending } from "./bar.js";

/** @typedef {{replay: import("../study/position.js").Replay, file: string, query: Route["query"]}} Props */

/** @param {Props} props */
export function Saved(props) {
  const [error] = useErrorBoundary();
  useStore(memory);
  return error ? plainPending(asProblem(error)) : html`<${Shown} ...${props} />`;
}

/** @param {Props} props */
function Shown({ replay, file, query }) {
  const { game, rules } = replay.game;
  const { title } = about(game);
  const position = usePosition(replay, query);
  const { round } = position;
  const choices = useChoices(position);
  useTitle(`${say("page-replay")} · ${title}`);
  const note = say("page-replay-of", { round: round.number, imported: "true" });
  const save = () => download(new Blob([file], { type: "application/json" }), `${game}.json`);
  const panels = useStill(
    () => html`
      <div class="panel stack">${choices}<${LanguageChoice} /></div>
      ${panel(
        say("page-the-deal"),
        html`<${Fairness} round=${round}>
          <p class="quiet">${say("page-saved-unproven")}</p>
          ${button(say("page-download"), save)}
        <//>`,
      )}`,
    [choices],
  );
  return html`
    ${useStill(() => plainBar(title, note, rulesButton(game, rules, position.view.seats.length)), [round])}
    <${Viewer} position=${position}>${panels}<//>`;
}
