// A game as it happens, for a player or a spectator.

import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { focusCards } from "../../cards/hand.js";
import { about, loadDrawing } from "../../games/index.js";
import { readdress } from "../../lib/history.js";
import { useLoaded, useModule, useTask, useTitle } from "../../lib/hooks.js";
import { routes, takeOpened } from "../../lib/routes.js";
import { useStore } from "../../lib/store.js";
import { say, withAllWords } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { me } from "../../server/player.js";
import { rulesButton } from "../../table/rules.js";
import { awaitsMe, hasCompany, isMe, isOver, roundLabel } from "../../table/status.js";
import { useCall } from "../../ui/call.js";
import { Bar, pending } from "../../ui/page.js";
import { ChatButton } from "./chat.js";
import { useTurnAlert, useWakeLock } from "./device.js";
import { Felt } from "./felt.js";
import { menuButton } from "./menu.js";
import { useNotices } from "./notices.js";
import { leaveWithPage, leaveWithScreen, resumed } from "./queue.js";
import { Session } from "./session.js";
import { ofTournament } from "./tournament.js";

const AFTERMATH_EVERY = 2000;

/** @param {Route} route */
export default function GameScreen({ id, query }) {
  const { value, problem } = useLoaded(async (signal) => {
    const opened = takeOpened(id);
    const view = opened ?? (await resumed(await api.getGame(id, signal), signal));
    leaveWithScreen(view);
    await loadDrawing(view.game);
    return new Session(view, Boolean(opened));
  }, []);
  // A result outlives its game.
  const isGone = problem?.code === "not_found" && Boolean(me());
  const gone = useModule(() => withAllWords(import("./result.js")), isGone);
  if (gone.value) return html`<${gone.value.Result} id=${id} otherwise=${problem} />`;
  if (isGone && !gone.problem) return pending();
  return value ? html`<${Game} session=${value} invite=${query.invite} />` : pending(problem);
}

/** @param {{session: Session, invite?: string}} props */
function Game({ session, invite: given }) {
  const { pacer, play } = session;
  const { view, latest } = pacer;
  const { title } = about(view.game);
  const isPlaying = view.status === "playing";
  useStore(session);
  useStore(pacer);
  useTask((signal) => session.follow(signal), [me()?.token]);
  useTask((signal) => leaveWithPage(session, signal), []);
  useAftermath(session);
  const notices = useNotices(session);
  const invite = useInvite(session, given);
  const { value: between, problem } = useModule(loadBetweenRounds, !isPlaying || latest.status !== "playing");
  const Table = isPlaying ? Felt : between?.Lobby;
  useTitle(title);
  useCall(awaitsMe(view) && say("page-your-turn"), title);
  useWakeLock(latest.status === "playing");
  useTurnAlert(play.isMyTurn);
  // When the focused card is played or the round ends, the keyboard goes on from the nearest thing.
  const hadFocus = useRef(false);
  hadFocus.current ||= document.activeElement !== document.body;
  useLayoutEffect(() => {
    if (!Table) return;
    if (hadFocus.current && document.activeElement === document.body) focusCards();
    hadFocus.current = false;
  });
  if (session.problem) return pending(session.problem);
  if (!Table && problem) return pending(problem);

  const state = pacer.isBehind ? "behind" : session.connection;
  const hasPlayed =
    isOver(view) && view.rounds_finished > 0 && view.standings.some(({ player }) => isMe(player));
  const facts = [roundLabel(view), view.rated && say("page-rated"), view.preset && say("page-preset")];
  const note = html`<span class="connection ${state}" role="status">${say("page-connection", { state })}</span>
    ${facts.map((fact) => fact && ` · ${fact}`)}${ofTournament("Label", session)}`;
  return html`
    <${Bar} title=${title} note=${note} back=${view.tournament ? routes.tournament(view.tournament) : undefined}>
      <${ChatButton} session=${session} />${rulesButton(view.game, view.rules, view.seats.length)}${menuButton(session)}
    <//>
    ${!isPlaying && notices}
    ${ofTournament("Arrival", session)}
    <main class="table" data-game=${view.id} data-version=${view.version} data-settled=${String(Boolean(Table) && view === latest && !play.isBusy)}>
      ${Table && html`<${Table} session=${session} invite=${invite} notices=${notices} />`}
    </main>
    ${between && html`<${between.RecoveryOffer} isShown=${hasPlayed} />`}`;
}

/** What is shown between rounds must not hold up the first card, so it is fetched as the last is played. */
async function loadBetweenRounds() {
  const [{ Lobby }, { RecoveryOffer }] = await Promise.all([
    withAllWords(import("./lobby.js")),
    import("../recovery-offer.js"),
  ]);
  return { Lobby, RecoveryOffer };
}

/** The address's invite, until the table gets a new one. @param {Session} session @param {string} [invite] */
function useInvite({ pacer: { latest, log } }, invite) {
  const [arrived, isOld] = [useRef(latest.version).current, useRef(false)];
  isOld.current ||= log.lines.some(
    ({ event }) => event.type === "invite_replaced" && event.version > arrived,
  );
  useLayoutEffect(() => void (invite && isOld.current && readdress(routes.game(latest.id))), [isOld.current]);
  return isOld.current ? undefined : invite;
}

/** A game's stream ends with the game, but those who played may still chat and ask for a rematch.
 * @param {Session} session */
function useAftermath(session) {
  const { latest } = session.pacer;
  const isSeated = latest.you !== null;
  const isWanted = isOver(latest) && (isSeated || latest.may_rematch) && hasCompany(latest);
  const look = async (/** @type {AbortSignal} */ signal) => {
    if (!isWanted) return;
    const [view, chat] = await Promise.all([
      api.getGame(latest.id, signal),
      isSeated ? api.chat(latest.id, session.chat.at(-1)?.id, signal) : null,
    ]);
    if (view.version > session.pacer.latest.version) session.receive({ events: [], view });
    if (chat) session.hear(chat.items);
  };
  useLoaded(look, [isWanted], isWanted ? AFTERMATH_EVERY : 0);
}
