// A finished round, move by move.

import { html, useLayoutEffect, useMemo, useState } from "../../../vendor/preact.js";
import { labelsOf } from "../../cards/card.js";
import { about, drawingOf, loadDrawing } from "../../games/index.js";
import { readdress } from "../../lib/history.js";
import { useLoaded, useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { dateOf, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { Problem } from "../../server/http.js";
import { replay } from "../../server/study.js";
import { board, nearSeat } from "../../table/board.js";
import { fly } from "../../table/flights.js";
import { seatName } from "../../table/names.js";
import { narrate } from "../../table/narrate.js";
import { rulesButton } from "../../table/rules.js";
import { button } from "../../ui/buttons.js";
import { select, toggle } from "../../ui/fields.js";
import { Bar, panel, pending } from "../../ui/page.js";
import { ShareField } from "../../ui/share.js";
import { withSheet } from "../../ui/sheet.js";
import { Fairness } from "./fairness.js";
import { Fork } from "./fork.js";
import { ReviewRequest, reviewChart, verdict } from "./review.js";
import { roundsOf, seenFrom, stepAt, stepsOf } from "./steps.js";
import { Transport } from "./transport.js";

const FLIGHT = 260;

/** @param {Route} route */
export default function StudyScreen({ id, query }) {
  const { value, problem } = useLoaded(async (signal) => {
    const game = await api.getGame(id, signal);
    if (!game.rounds_finished) throw new Problem(say("page-nothing-to-study"));
    const [{ events }] = await Promise.all([replay(id, signal), loadDrawing(game.game)]);
    return { game, rounds: roundsOf(game, events) };
  }, []);
  return value ? html`<${Study} ...${value} query=${query} />` : pending(problem);
}

/** @param {{game: View, rounds: import("./steps.js").Round[], query: Route["query"]}} props */
function Study({ game, rounds, query }) {
  const { id, imported } = game;
  const { title } = about(game.game);
  const [version, setVersion] = useState(Number(query.at) || rounds[rounds.length - 1].events[0].version);
  const [near, setNear] = useState(game.seats[Number(query.seat)] ? Number(query.seat) : (game.you ?? 0));
  const [showsAll, setShowsAll] = useState(query.cards !== "own");
  const [reviews, setReviews] = useState(/** @type {Record<number, Review>} */ ({}));
  const round = rounds.findLast(({ events }) => events[0].version <= version) ?? rounds[0];
  const steps = useMemo(() => stepsOf(round), [round]);
  const [step, last] = [stepAt(steps, version), steps.length - 1];
  const { view, events } = steps[step];
  const address = routes.study(id, { at: view.version, seat: near, cards: showsAll ? null : "own" });
  useTitle(`${say("page-replay")} · ${title}`);
  // Browsers limit how often the address may change. By then, the reader may have gone elsewhere.
  useLayoutEffect(() => {
    const then = location.hash;
    const timer = setTimeout(() => location.hash === then && readdress(address), 250);
    return () => clearTimeout(timer);
  }, [address]);

  /** @param {number} to */
  function go(to) {
    const move = to === step + 1 && steps[to].events.find((event) => drawingOf(view).startsMove(event));
    if (move) fly(drawingOf(view).flights(move, view), FLIGHT);
    setVersion(steps[to].view.version);
  }

  const review = reviews[round.number];
  const decisions = useMemo(
    () =>
      review?.decisions
        .filter(({ seat }) => seat === near)
        .map((decision) => ({ ...decision, step: stepAt(steps, decision.version) })),
    [review, near],
  );
  const reviewed = decisions && { view, decisions, step, last, go };
  const better = decisions?.find((decision) => decision.mistake && decision.step === step)?.best;
  const scene = { view: showsAll ? view : seenFrom(view, near), near, marked: better && labelsOf(better) };
  const told = events
    .filter(({ type }) => !drawingOf(view).asides?.includes(type))
    .map((event) => narrate({ event, view }));
  const forkButton = withSheet(
    (open) => button(say("page-fork"), open, { off: step === last || step < round.inherited }),
    say("page-fork"),
    () => html`<${Fork} view=${view} near=${near} />`,
  );
  const onReview = (/** @type {Review} */ done) =>
    setReviews((others) => ({ ...others, [done.round]: done }));

  return html`
    <${Bar} title=${title} note=${say("page-replay-of", { round: round.number, imported: String(imported) })}
      back=${imported ? routes.home : routes.game(id)}>${rulesButton(game.game, game.rules)}<//>
    <main class="study" data-version=${view.version}>
      <div class="table">${board(scene, html`<p role="status">${told.join(" ")}</p>`, nearSeat(scene))}</div>
      <div class="side">
        ${panel(say("page-review"), reviewed ? reviewChart(reviewed, near) : html`<${ReviewRequest} key=${round.number} id=${id} round=${round.number} onDone=${onReview} />`)}
        <div class="panel stack">
          ${
            rounds.length > 1 &&
            select(
              say("page-which-round"),
              rounds.map((other) => [other, say("page-round", { round: other.number, rounds: 0 })]),
              round,
              (other) => setVersion(other.events[0].version),
            )
          }
          ${select(
            say("page-which-seat"),
            view.seats.map((_, seat) => [seat, seatName(steps[0].view, seat)]),
            near,
            setNear,
          )}
          ${toggle(say("page-show-all-cards"), showsAll, setShowsAll)}
          ${forkButton}${step < round.inherited && html`<small>${say("page-before-fork", { move: round.inherited })}</small>`}
        </div>
        ${panel(say("page-the-deal"), html`<${Fairness} view=${game} round=${round} />`)}
        ${panel(say("page-share"), sharing(game, address))}
      </div>
      <${Transport} step=${step} last=${last} onMove=${go}>${reviewed && verdict(reviewed)}<//>
    </main>`;
}

/** @param {View} game @param {string} address */
const sharing = ({ id, game, imported, expires_at }, address) => html`
  <${ShareField} label=${say("page-position-link")} hash=${address} />
  <a class="button" href="v1/games/${id}/replay" download="${game}-${id}.json">${say("page-download")}</a>
  ${imported && expires_at && html`<small>${say("page-expires", { date: dateOf(expires_at) })}</small>`}`;
