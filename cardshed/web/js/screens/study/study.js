// A finished round, move by move, with all that a server can add: a review, a fork, a check and links.

import { html, useLayoutEffect, useMemo, useState } from "../../../vendor/preact.js";
import { labelsOf } from "../../cards/card.js";
import { about, loadDrawing } from "../../games/index.js";
import { readdress } from "../../lib/history.js";
import { useLoaded, useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { Problem } from "../../server/http.js";
import { replay as getReplay } from "../../server/study.js";
import { rulesButton } from "../../table/rules.js";
import { button } from "../../ui/buttons.js";
import { Bar, panel, pending } from "../../ui/page.js";
import { withSheet } from "../../ui/sheet.js";
import { ServerCheck } from "./check.js";
import { Fairness } from "./fairness.js";
import { Fork } from "./fork.js";
import { replayOf, usePosition } from "./position.js";
import { ReviewRequest, reviewChart, verdict } from "./review.js";
import { sharing } from "./sharing.js";
import { stepAt } from "./steps.js";
import { useChoices, useStill, Viewer } from "./viewer.js";

/** @param {Route} route */
export default function StudyScreen({ id, query }) {
  const { value, problem } = useLoaded(async (signal) => {
    const game = await api.getGame(id, signal);
    if (!game.rounds_finished) throw new Problem(say("page-nothing-to-study"));
    const [{ events }] = await Promise.all([getReplay(id, signal), loadDrawing(game.game)]);
    return replayOf(game, events);
  }, []);
  return value ? html`<${Study} replay=${value} query=${query} />` : pending(problem);
}

/** @param {{replay: import("./position.js").Replay, query: Route["query"]}} props */
function Study({ replay, query }) {
  const { game } = replay;
  const { id, imported } = game;
  const { title } = about(game.game);
  const position = usePosition(replay, query, replay.rounds.at(-1));
  const { round, steps, step, last, view, near, go } = position;
  const [reviews, setReviews] = useState(/** @type {Record<number, Review>} */ ({}));
  const address = routes.study(id, position.query);
  useTitle(`${say("page-replay")} · ${title}`);
  // Browsers limit how often the address may change. By then, the reader may have gone elsewhere.
  useLayoutEffect(() => {
    const then = location.hash;
    const timer = setTimeout(() => location.hash === then && readdress(address), 250);
    return () => clearTimeout(timer);
  }, [address]);

  const review = reviews[round.number];
  const decisions = useMemo(
    () =>
      review?.decisions
        .filter(({ seat }) => seat === near)
        .map((decision) => ({ ...decision, step: stepAt(steps, decision.version) })),
    [review, near],
  );
  const reviewed = decisions && { view, decisions, step, last, go };
  const faced = decisions?.find((decision) => decision.step === step);
  const onReview = (/** @type {Review} */ done) =>
    setReviews((others) => ({ ...others, [done.round]: done }));
  const forkButton = withSheet(
    (open) => button(say("page-fork"), open, { off: step === last || step < round.inherited }),
    say("page-fork"),
    () => html`<${Fork} view=${view} near=${near} />`,
  );

  const bar = useStill(
    () => html`<${Bar} title=${title} note=${say("page-replay-of", { round: round.number, imported: String(imported) })}
      back=${imported ? routes.home : routes.game(id)}>${rulesButton(game.game, game.rules, view.seats.length)}<//>`,
    [round],
  );
  const request = useStill(
    () => html`<${ReviewRequest} key=${round.number} id=${id} round=${round.number} onDone=${onReview} />`,
    [round],
  );
  const deal = useStill(() => html`<${Fairness} round=${round}><${ServerCheck} view=${game} /><//>`, [round]);
  const choices = useChoices(position);

  return html`
    ${bar}
    <${Viewer} position=${position} marked=${faced?.mistake ? labelsOf(faced.best) : undefined}
      verdict=${reviewed && verdict(reviewed)} isBefore=${Boolean(faced)}>
      ${panel(say("page-review"), reviewed ? reviewChart(reviewed, near) : request)}
      <div class="panel stack">
        ${choices}
        ${forkButton}${step < round.inherited && html`<small>${say("page-before-fork", { move: round.inherited })}</small>`}
      </div>
      ${panel(say("page-the-deal"), deal)}
      ${panel(say("page-share"), sharing(game, position.query))}
    <//>`;
}
