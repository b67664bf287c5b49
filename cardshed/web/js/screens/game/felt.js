// A round that is being played: the board, what just happened, and what the player can do.

import { html } from "../../../vendor/preact.js";
import { focusCards, stepThroughTableCards } from "../../cards/hand.js";
import { drawingOf } from "../../games/index.js";
import { useRecent, useTask } from "../../lib/hooks.js";
import { useStore } from "../../lib/store.js";
import { listed, say } from "../../lib/words.js";
import { outage } from "../../server/http.js";
import { board, nearSeat } from "../../table/board.js";
import { nameOf, placeName } from "../../table/names.js";
import { narrate } from "../../table/narrate.js";
import { button, iconButton } from "../../ui/buttons.js";
import { explained } from "../../ui/problem.js";
import { hurryButton } from "./deeds.js";
import { Joining } from "./joining.js";
import { wantsTips } from "./tips.js";

/** After this long, a wait may be worth hurrying. */
const LONG_WAIT = 20_000;
/** A move that takes longer than this says that it is on its way. */
const SLOW_MOVE = 1000;

/** All messages are in the caption, which takes its room from the middle of the table. So none moves the hand.
 * @param {{session: Session, invite?: string, notices: unknown}} props */
export function Felt({ session, invite, notices }) {
  const { pacer, play } = session;
  const { view } = pacer;
  useTask((signal) => addEventListener("keydown", (event) => onKey(event, play), { signal }), [play]);
  const scene = { view, near: view.you ?? 0, play: view.you === null ? undefined : play };
  const tip = play.isMyTurn && wantsTips(view.game) && drawingOf(view).tip(view, play);
  const caption = html`
    ${log(pacer.log.lines, Boolean(tip))}${tip && html`<p class="tip">${tip}</p>`}
    ${notices}<${Prompt} session=${session} />`;
  return board(scene, caption, html`<${NearSide} session=${session} scene=${scene} invite=${invite} />`);
}

/** Screen readers get every line, and the eye the last two that matter. @param {Line[]} lines @param {boolean} isCovered */
function log(lines, isCovered) {
  const recent = lines.slice(-5);
  const [latest, previous] = recent
    .filter(({ event, view }) => !drawingOf(view).asides?.includes(event.type))
    .reverse();
  const kind = (/** @type {Line} */ line) =>
    line === latest ? "latest" : line === previous ? "previous" : "unseen";
  return html`<div role="log" class=${isCovered ? "unseen" : ""} aria-label=${say("page-moves")}>
    ${recent.map((line) => html`<p key=${line.event.version} class=${kind(line)}>${narrate(line)}</p>`)}
  </div>`;
}

/** A tap on a card redraws only this and the prompt. @param {{session: Session, scene: Scene, invite?: string}} props */
function NearSide({ session, scene, invite }) {
  const { pacer, play } = session;
  const { view } = scene;
  useStore(play);
  const isLongWait = !useRecent(LONG_WAIT, view.version);

  function actions() {
    if (pacer.isBehind && !play.isMyTurn)
      return button(say("page-jump"), () => pacer.finishWithin(0), { key: "jump", guard: true });
    if (view.you === null) return html`<${Joining} session=${session} invite=${invite} />`;
    if (isLongWait && !play.isMyTurn && view.may_hurry) return hurryButton(session);
    if (view.seats[view.you].place) return null;
    const hint = iconButton("hint", say("page-hint"), () => play.hint(), {
      off: !play.canAct || play.isThinking,
    });
    const clear = iconButton("close", say("page-clear-choice"), () => play.choose([]), {
      off: !play.chosen.length,
    });
    return [view.hints && hint, drawingOf(view).actions(view, play), clear];
  }

  return html`${nearSeat(scene)}<div class="actions">${actions()}</div>`;
}

/** @param {{session: Session}} props */
function Prompt({ session }) {
  const { pacer, play } = session;
  useStore(play);
  useStore(outage);
  const isSlow = !useRecent(SLOW_MOVE, play.isBusy) && play.isBusy && pacer.view === pacer.latest;
  const [kind, text] = prompt(session, isSlow);
  return html`<p class="prompt ${kind}" role="status">${text}</p>`;
}

/** @param {Session} session @param {boolean} isSlow @returns {[kind: string, text: string]} */
function prompt({ pacer, play, connection }, isSlow) {
  const { view } = pacer;
  if (connection === "reconnecting") return ["warning", say("page-cut-off")];
  if (play.refusal) return ["refusal", explained(play.refusal)];
  if (isSlow) return ["warning", say("page-sending")];
  if (play.isThinking) return ["mine", say("page-thinking")];
  if (play.advice)
    return ["mine", say("page-advice", { move: drawingOf(view).describe(play.advice.move, view) })];
  if (play.isMyTurn) return ["mine", drawingOf(view).prompt(view, play)];
  if (pacer.isBehind) return ["warning", say("page-behind")];
  if (view.you === null) return ["", say("page-watching")];
  const { place } = view.seats[view.you];
  if (place) return ["", say("page-finished-in", { place: placeName(place, view.seats.length) })];
  const others = view.turn.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (!others.length || view.turn.includes(view.you)) return ["", ""];
  return [
    "",
    others.length > 2
      ? say("page-waiting-for-many", { count: others.length })
      : say("page-waiting-for", { names: listed(others) }),
  ];
}

/** Wherever the focus is, an arrow key leads to the cards, and Escape clears the choice.
 * @param {KeyboardEvent} event @param {Play} play */
function onKey(event, play) {
  const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
  if (defaultPrevented || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
  if (key === "Escape") play.choose([]);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  // Elsewhere, the keys for up and down are left to scroll the page.
  if (!step && !(key.startsWith("Arrow") && document.activeElement?.closest(".actions"))) return;
  event.preventDefault();
  if (!stepThroughTableCards(step ?? 0)) focusCards();
}
