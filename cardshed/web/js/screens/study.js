// A finished round, move by move.

import { labelsOf } from "../cards/card.js";
import { games } from "../games/index.js";
import { Problem, get, signIn, work } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { routes } from "../lib/routes.js";
import { attempts, bar, button, link, problemLine, select, shareField, toggle } from "../lib/widgets.js";
import { seatNames } from "../lib/words.js";
import { fairness } from "../study/fairness.js";
import { offerFork } from "../study/fork.js";
import { review } from "../study/review.js";
import { roundsOf, seenFrom, stepAt, stepsOf } from "../study/steps.js";
import { Transport } from "../study/transport.js";
import { board } from "../table/board.js";
import { fly } from "../table/flights.js";
import { narrateAll } from "../table/narrate.js";
import { rulesButton } from "../table/rules.js";
import { typedName } from "./name.js";

export async function study({ id, query, show, signal }) {
  const path = `/v1/games/${id}`;
  const latest = await get(path, signal);
  if (!latest.rounds_finished)
    throw new Problem({ detail: "a round can be studied once it has been played to its end" });
  const rounds = roundsOf(latest, (await get(`${path}/replay`, signal)).events);
  const drawing = games[latest.game];
  const transport = new Transport(moved, signal);
  const reviewing = attempts(draw);
  const forking = attempts(draw);
  const reviews = new Map();
  const asked = Number(query.get("seat") ?? latest.you);
  let near = latest.seats[asked] ? asked : 0;
  let showsAll = query.get("cards") !== "own";
  let round, steps, check, progress, noting;

  const address = () =>
    routes.study(id, { at: steps[transport.step].view.version, seat: near, cards: showsAll ? null : "own" });

  function openRound(chosen, version = 0) {
    round = chosen;
    steps = stepsOf(round);
    transport.last = steps.length - 1;
    transport.go(stepAt(steps, version));
  }

  function moved(isForward) {
    const { step } = transport;
    const [move] = isForward ? steps[step].events.filter(({ type }) => type !== "timed_out") : [];
    fly(move ? drawing.flights(move, steps[step - 1].view) : [], 260, draw);
    // Browsers limit how often the address may change.
    clearTimeout(noting);
    noting = setTimeout(() => signal.aborted || history.replaceState(null, "", address()), 250);
  }

  const askForReview = () =>
    reviewing.run(async () => {
      const [{ number }, positions] = [round, steps];
      await signIn(typedName());
      progress = null;
      const { decisions } = await work(
        `${path}/reviews`,
        { round: number },
        signal,
        (now) => ((progress = now), draw()),
      );
      reviews.set(
        number,
        decisions.map((decision) => ({ ...decision, step: stepAt(positions, decision.version) })),
      );
    });

  function reviewPanel(decisions) {
    if (decisions) return review({ steps, step: transport.step, near, decisions, go: transport.go });
    if (reviewing.busy)
      return h("progress", {
        "aria-label": "Reviewing",
        value: progress?.total ? progress.done / progress.total : 0,
      });
    return [
      h("p.quiet", "A bot weighs every decision, knowing only what that player knew."),
      button("Review this round", askForReview),
      problemLine(reviewing.problem),
    ];
  }

  function side(view, decisions) {
    const change = (action) => (value) => (action(value), moved(false));
    const section = (title, ...content) =>
      h("section.panel.stack", { "aria-label": title }, h("h2", title), content);
    const isEnd = transport.step === transport.last;
    return h(
      ".side",
      h(
        ".panel",
        rounds.length > 1 &&
          select(
            "Round",
            rounds.map((other) => [other, `Round ${other.number}`]),
            round,
            (other) => openRound(other),
          ),
        select(
          "Seat",
          [...seatNames(view).entries()],
          near,
          change((seat) => (near = seat)),
        ),
        toggle(
          "Show all cards",
          null,
          showsAll,
          change((all) => (showsAll = all)),
        ),
        button("Play on from here", () => forking.run(() => offerFork(view, near)), { off: isEnd }),
        problemLine(forking.problem),
      ),
      section("Review", reviewPanel(decisions)),
      section("The deal", fairness(round, check)),
      section(
        "Share",
        shareField("Link to this position", address()),
        link("Download the replay", `${path}/replay`, { download: `${latest.game}-${id}.json` }),
      ),
    );
  }

  function draw() {
    const { view, events } = steps[transport.step];
    const decisions = reviews.get(round.number)?.filter(({ seat }) => seat === near);
    const better = decisions?.find(({ step, mistake }) => mistake && step === transport.step)?.best;
    const marked = better && labelsOf(better);
    const scene = { view: showsAll ? view : seenFrom(view, near), near, marked };
    const caption = h("p", { role: "status" }, narrateAll(events, view).join(" "));
    const note = `Replay of round ${round.number}${latest.imported ? " · from a file" : ""}`;
    show(
      `${drawing.title} replay`,
      bar(
        drawing.title,
        note,
        latest.imported ? routes.home : routes.game(id),
        rulesButton(latest.game, latest.rules),
      ),
      h(
        "main.study",
        { "data-version": view.version },
        h(".table", board(scene, { caption })),
        transport.controls(),
        side(view, decisions),
      ),
    );
  }

  const at = Number(query.get("at"));
  openRound(rounds.findLast(({ events }) => !at || events[0].version <= at) ?? rounds[0], at);
  get(`${path}/check`, signal)
    .catch((problem) => ({ refused: problem.message }))
    .then((verdict) => ((check = verdict), draw()));
}
