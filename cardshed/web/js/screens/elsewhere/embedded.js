// A game in another site's frame: a spectator's table while it is on, and then its replay.

import { html, useErrorBoundary, useState } from "../../../vendor/preact.js";
import { about, loadDrawing } from "../../games/index.js";
import { useLoaded } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { getGame } from "../../server/api.js";
import { asProblem, Problem } from "../../server/http.js";
import { replay as getReplay } from "../../server/study.js";
import { isOver } from "../../table/status.js";
import { iconButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { withSheet } from "../../ui/sheet.js";
import { replayOf, usePosition } from "../study/position.js";
import { useChoices, Viewer } from "../study/viewer.js";
import { plainBar, plainPending } from "./bar.js";
import { Watching } from "./watching.js";

/** @param {string} hash */
const fullPage = (hash) =>
  html`<a class="button round" href="./${hash}" target="_blank" rel="noopener" aria-label=${say("page-open-full")}
    title=${say("page-open-full")}>${icon("out")}</a>`;

/** @param {{id: string, query: Route["query"]}} props */
export function Embedded({ id, query }) {
  const [error] = useErrorBoundary();
  const [hasEnded, setEnded] = useState(false);
  const { value, problem } = useLoaded(
    async (signal) => {
      const game = await getGame(id, signal);
      await loadDrawing(game.game);
      if (!isOver(game) && !(query.at && game.rounds_finished)) return { game };
      if (!game.rounds_finished) throw new Problem(say("page-nothing-played"));
      return { game, replay: replayOf(game, (await getReplay(id, signal)).events) };
    },
    [hasEnded],
  );
  const link = fullPage(routes.game(id));
  if (error || problem || !value) return plainPending(error ? asProblem(error) : problem, link);
  const { game, replay } = value;
  if (!replay) return html`<${Watching} game=${game} link=${link} onEnd=${() => setEnded(true)} />`;
  // Whoever watched it end is left at its end.
  return html`<${Replayed} replay=${replay} query=${hasEnded ? { at: game.version, ...query } : query} />`;
}

/** @param {{replay: import("../study/position.js").Replay, query: Route["query"]}} props */
function Replayed({ replay, query }) {
  const { id, game, imported } = replay.game;
  const position = usePosition(replay, query);
  const choices = useChoices(position);
  const note = say("page-replay-of", { round: position.round.number, imported: String(imported) });
  const menu = withSheet(
    (open) => iconButton("menu", say("page-what-to-show"), open),
    say("page-what-to-show"),
    () => choices,
  );
  return html`
    ${plainBar(about(game).title, note, [menu, fullPage(routes.study(id, position.query))])}
    <${Viewer} position=${position} />`;
}
