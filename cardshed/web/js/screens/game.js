// A game as it happens, for a player or a spectator.

import { backToHand } from "../cards/hand.js";
import { games } from "../games/index.js";
import { catalogue, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { routes, takeOpened } from "../lib/routes.js";
import { follow } from "../lib/stream.js";
import { attempts, bar, button, iconButton } from "../lib/widgets.js";
import { listed, nameOf, ordinal, roundLabel } from "../lib/words.js";
import { board } from "../table/board.js";
import { Pacer } from "../table/pacer.js";
import { Play } from "../table/play.js";
import { rulesButton } from "../table/rules.js";
import { lobby } from "./lobby.js";
import { showMenu } from "./menu.js";

const CONNECTION = { connecting: "Connecting…", live: "Live", reconnecting: "Reconnecting…", ended: "Over" };
const HISTORY = 80;
const LONG_BACKLOG = 24;

export async function game({ id, query, show, signal }) {
  const opened = takeOpened(id);
  const [first, bots] = await Promise.all([opened ?? get(`/v1/games/${id}`, signal), catalogue("bots")]);
  const drawing = games[first.game];
  const pacer = new Pacer(first, draw, signal);
  const play = new Play(pacer, draw, signal);
  const table = { pacer, bots, invite: query.get("invite"), requests: attempts(draw), listen };
  let connection = "connecting";
  let line;

  /** Follows the game as whoever this browser is now. On arrival, the latest events fill the log. */
  function listen(recalled = 0) {
    let isHistory = recalled > 0;
    line?.abort();
    line = new AbortController();
    follow(id, Math.max(0, pacer.latest.version - recalled), {
      signal: line.signal,
      onState(state) {
        if (state === connection) return;
        connection = state;
        draw();
      },
      onMessage(message) {
        pacer.push(message, isHistory);
        isHistory = false;
      },
    });
  }

  function prompt(view) {
    if (play.refusal) return play.refusal;
    if (play.thinking) return "Thinking…";
    if (play.advice) return play.advice;
    if (play.isMyTurn) return drawing.prompt(play);
    const others = view.turn.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
    const place = view.seats[view.you]?.place;
    if (place) return `You finished ${ordinal(place)}.`;
    if (!others.length || view.turn.includes(view.you)) return "";
    return `Waiting for ${others.length > 2 ? `${others.length} players` : listed(others)}…`;
  }

  function controls(view) {
    const isIn = view.you !== null && !view.seats[view.you].place;
    const hint = iconButton("hint", "Hint", () => play.hint(), { off: !play.canAct || play.thinking });
    return [
      h(
        "p.prompt",
        { role: "status", class: play.refusal ? "refusal" : play.isMyTurn && "mine" },
        prompt(view),
      ),
      h(
        ".actions",
        { onkeydown: backToHand },
        isIn && [view.hints && hint, drawing.actions(play)],
        !isIn && pacer.backlog > LONG_BACKLOG && button("Skip ahead", () => pacer.skip(), { key: "skip" }),
      ),
    ];
  }

  function felt(view) {
    const scene = { view, near: view.you ?? 0, play: view.you === null ? null : play };
    const lines = pacer.lines.slice(-2).map(({ key, text }) => h("p", { key }, text));
    return board(scene, {
      caption: h("div", { role: "log", "aria-label": "Moves" }, lines),
      controls: controls(view),
    });
  }

  function draw() {
    const { view } = pacer;
    const isPlaying = view.status === "playing";
    play.refresh();
    if (isPlaying) table.requests.problem = "";
    const note = [
      roundLabel(view),
      view.preset && "preset deal",
      isPlaying && view.you === null && "watching",
    ];
    show(
      isPlaying && play.isMyTurn ? `Your turn · ${drawing.title}` : drawing.title,
      bar(drawing.title, note.filter(Boolean).join(" · "), routes.home, [
        h("p.connection", { role: "status", class: connection }, CONNECTION[connection]),
        rulesButton(view.game, view.rules),
        iconButton("menu", "Table menu", () => showMenu(table)),
      ]),
      h(
        "main.table",
        { "data-version": view.version, "data-settled": String(view === pacer.latest && !play.isBusy) },
        isPlaying ? felt(view) : lobby(table),
      ),
    );
  }

  const ticking = setInterval(() => pacer.view.deadline && draw(), 500);
  signal.addEventListener("abort", () => (clearInterval(ticking), line.abort()));
  listen(opened ? 0 : HISTORY);
  draw();
}
