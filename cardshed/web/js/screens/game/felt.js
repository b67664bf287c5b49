// A round that is being played: the board, what just happened, and what the player can do.

import { html } from "../../../vendor/preact.js";
import { focusCards } from "../../cards/hand.js";
import { drawingOf } from "../../games/index.js";
import { useRecent } from "../../lib/hooks.js";
import { useStore } from "../../lib/store.js";
import { listed, say } from "../../lib/words.js";
import { outage } from "../../server/http.js";
import { board, nearSeat } from "../../table/board.js";
import { nameOf } from "../../table/names.js";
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

/** @param {{session: Session, invite?: string}} props */
export function Felt({ session, invite }) {
  const { pacer, play } = session;
  const { view } = pacer;
  const scene = { view, near: view.you ?? 0, play: view.you === null ? undefined : play };
  const tip = play.isMyTurn && wantsTips(view.game) && drawingOf(view).tip(view, play);
  const caption = html`${log(pacer.log.lines, Boolean(tip))}${tip && html`<p class="tip">${tip}</p>`}`;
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

/** A tap on a card redraws only this. @param {{session: Session, scene: Scene, invite?: string}} props */
function NearSide({ session, scene, invite }) {
  const { pacer, play } = session;
  const { view } = scene;
  useStore(play);
  useStore(outage);
  const isSlow = !useRecent(SLOW_MOVE, play.isBusy) && play.isBusy && view === pacer.latest;
  const isLongWait = !useRecent(LONG_WAIT, view.version);
  const [kind, text] = prompt(session, isSlow);

  function actions() {
    if (pacer.isBehind && !play.isMyTurn)
      return button(say("page-jump"), () => pacer.finishWithin(0), { key: "jump", guard: true });
    if (view.you === null) return html`<${Joining} session=${session} invite=${invite} />`;
    if (isLongWait && !play.isMyTurn && view.may_hurry) return hurryButton(session);
    if (view.seats[view.you].place) return null;
    const hint = iconButton("hint", say("page-hint"), () => play.hint(), {
      off: !play.canAct || play.isThinking,
    });
    return [view.hints && hint, drawingOf(view).actions(view, play)];
  }

  return html`
    ${nearSeat(scene)}
    <p class="prompt ${kind}" role="status">${text}</p>
    <div class="actions" onKeyDown=${backToHand}>${actions()}</div>`;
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
  if (place) return ["", say("page-finished-in", { place: say("page-place", { place }) })];
  const others = view.turn.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (!others.length || view.turn.includes(view.you)) return ["", ""];
  return [
    "",
    others.length > 2
      ? say("page-waiting-for-many", { count: others.length })
      : say("page-waiting-for", { names: listed(others) }),
  ];
}

/** From the buttons, an arrow key leads straight back to the cards. @param {KeyboardEvent} event */
function backToHand(event) {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  focusCards();
}
