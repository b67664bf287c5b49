// A tournament for a whole room to read. Nobody tends it, so what does not fit is shown by turns.

import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { standings } from "../../server/tournaments.js";
import { button, classes, link } from "../../ui/buttons.js";
import { pending } from "../../ui/page.js";
import { QrCode } from "../../ui/share.js";
import { useWakeLock } from "../game/device.js";
import { useAdmission } from "./entry.js";
import { useStreamed } from "./following.js";
import { usePages } from "./pages.js";
import { tableCard, useSeating } from "./seating.js";
import { standingsTitle } from "./standings.js";
import { awaited, entrantName, hasResults, scoreText, stageLabel, wantsNewcomers } from "./status.js";

const TURN_EVERY = 11_000;
const PAGE = 100;
/** Up to so many entrants, there is room for larger letters. */
const [FEW, SOME] = [10, 24];

/** @param {Route} route */
export default function BigScreen({ id, query }) {
  const { tournament, problem, connection } = useStreamed(id);
  useWakeLock(true);
  if (!tournament || problem?.code === "not_found") return pending(problem);
  return html`<${Board} tournament=${tournament} connection=${connection} chosen=${query.invite} />`;
}

/** Only the invite in the address is shown. If a new one appeared by itself, whoever was removed could scan it.
 * @param {{tournament: Tournament, connection: Connection, chosen?: string}} props */
function Board({ tournament, connection, chosen }) {
  const { id, name, invite, stage, status, ranked } = tournament;
  useTitle(name);
  const isOpen = wantsNewcomers(tournament);
  const { isAdmitted } = useAdmission(tournament, chosen, isOpen && Boolean(chosen) && !invite);
  const showsInvite = isOpen && Boolean(chosen) && (invite ? chosen === invite : isAdmitted);
  const needsNoInvite = isOpen && (tournament.public || tournament.club);
  const caption = say(
    showsInvite || tournament.public ? "page-tournament-scan" : "page-tournament-members-scan",
  );
  const code =
    (showsInvite || needsNoInvite) &&
    html`<figure>
      <${QrCode} key=${showsInvite} hash=${routes.tournament(id, showsInvite ? chosen : null)} />
      <figcaption>${caption}</figcaption>
    </figure>`;
  const said = tournament.announcements.at(-1);
  /** @param {string} label @param {string | null} [shown] */
  const choice = (label, shown) => button(label, () => location.replace(routes.bigScreen(id, shown)));
  const toggleFull = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const controls = html`<nav>
    ${link(say("page-go-back"), routes.tournament(id))}
    ${showsInvite ? choice(say("page-tournament-hide-invite")) : isOpen && invite && choice(say("page-tournament-show-invite"), invite)}
    ${document.fullscreenEnabled && button(say("page-tournament-full-screen"), toggleFull)}
  </nav>`;
  return html`<main class=${classes("big-screen", ranked <= FEW ? "few" : ranked <= SOME && "some")}>
    <header>
      <div>
        <div class="top"><h1 dir="auto">${name}</h1>${controls}</div>
        <p role="status">
          ${status !== "finished" && stage > 0 && html`<b>${stageLabel(tournament)} · </b>`}
          ${connection === "reconnecting" ? say("page-cut-off") : awaited(tournament)}
        </p>
        <div role="log">${said && html`<p class="said" key=${said.id}><bdi>${said.text}</bdi></p>`}</div>
      </div>
      ${stage > 0 && code}
    </header>
    <div class="lists">
      ${stage === 0 && code}
      ${stage > 0 && status !== "finished" && html`<${Tables} key=${stage} tournament=${tournament} />`}
      <${Ranking} tournament=${tournament} />
    </div>
  </main>`;
}

/** @param {{tournament: Tournament}} props */
function Tables({ tournament }) {
  const pages = useSeating(tournament, PAGE);
  return html`<section>
    <h2>${say("page-tournament-tables")}</h2>
    <${ByTurns} kind="seating" pages=${pages}>${pages.items?.map((table) => tableCard(table, "div"))}<//>
  </section>`;
}

/** @param {{tournament: Tournament}} props */
function Ranking({ tournament }) {
  const { id, version, ranked, entrants } = tournament;
  const pages = usePages((cursor, signal) => standings(id, { cursor, limit: PAGE }, signal), version);
  const isRanked = hasResults(tournament);
  /** @param {Entrant} entrant */
  const row = (
    entrant,
  ) => html`<li key=${entrant.id} class=${classes((entrant.paused || entrant.out) && "away")}>
    ${isRanked && html`<b>${entrant.rank}</b>`}
    <bdi>${entrantName(entrant)}</bdi>
    ${isRanked && html`<b>${scoreText(entrant.score)}</b>`}
  </li>`;
  const rows = ranked > tournament.standings.length ? pages.items : null;
  return html`<section>
    <h2>${standingsTitle(tournament)}${!isRanked && ` · ${entrants}`}</h2>
    <${ByTurns} kind="rank-list" pages=${pages}>${(rows ?? tournament.standings).map(row)}<//>
  </section>`;
}

/** A list whose columns run on beyond its edge. It moves to those that are out of sight, then to the next page,
 * and at last starts again. @param {{kind: string, pages: ReturnType<typeof usePages>, children: unknown}} props */
function ByTurns({ kind, pages, children }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const latest = useRef(pages);
  latest.current = pages;
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (list.current);
    let timer = setTimeout(turn, TURN_EVERY);
    function turn() {
      const { scrollLeft, clientWidth, scrollWidth } = element;
      const isAtEnd = scrollLeft + clientWidth >= scrollWidth - 2;
      const gap = Number.parseFloat(getComputedStyle(element).columnGap);
      element.scrollLeft = isAtEnd ? 0 : scrollLeft + clientWidth + gap;
      if (isAtEnd) (latest.current.on ?? latest.current.rewind)();
      timer = setTimeout(turn, TURN_EVERY);
    }
    return () => clearTimeout(timer);
  }, []);
  return html`<ol ref=${list} class=${kind}>${children}</ol>`;
}
