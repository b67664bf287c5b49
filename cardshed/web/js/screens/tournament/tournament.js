// A tournament's own screen, for its entrants, its organiser and whoever looks on.

import { html, useLayoutEffect } from "../../../vendor/preact.js";
import { about, isKnown } from "../../games/index.js";
import { useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { isolated, language, say } from "../../lib/words.js";
import { Problem } from "../../server/http.js";
import { nameFor } from "../../table/names.js";
import { rulesButton } from "../../table/rules.js";
import { button } from "../../ui/buttons.js";
import { NotificationChoice } from "../../ui/call.js";
import { LanguageChoice } from "../../ui/language.js";
import { Bar, panel, pending } from "../../ui/page.js";
import { QrCode, ShareField } from "../../ui/share.js";
import { withSheet } from "../../ui/sheet.js";
import { useWakeLock } from "../game/device.js";
import { Entry } from "./entry.js";
import { note, useStreamed } from "./following.js";
import { organiserPanel, startButton } from "./organiser.js";
import { Seating } from "./seating.js";
import { Standings } from "./standings.js";
import {
  awaitedForMe,
  duration,
  isFarOff,
  isSlow,
  organises,
  ownState,
  stageLabel,
  wantsNewcomers,
} from "./status.js";

const IS_LOCAL = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** @param {Route} route */
export default function TournamentScreen({ id, query }) {
  const { tournament, problem, connection } = useStreamed(id);
  if (!tournament || problem?.code === "not_found") return pending(problem);
  if (!isKnown(tournament)) return pending(new Problem(say("page-no-such-game")));
  return html`<${Overview} tournament=${tournament} connection=${connection} invite=${query.invite} />`;
}

/** @param {{tournament: Tournament, connection: Connection, invite?: string}} props */
function Overview({ tournament, connection, invite }) {
  const { id, name, game, rules, status, stage, you, announcements } = tournament;
  const isDue = Boolean(you && !you.paused && !you.out) && status !== "finished";
  const heard = announcements.at(-1)?.id;
  useTitle(name);
  // A phone that has fallen asleep cannot take its owner to their table.
  useWakeLock(isDue && !isSlow(tournament) && !isFarOff(tournament));
  useLayoutEffect(() => note(id, { heard }), [heard, Boolean(you)]);
  const isGathering = organises(tournament) && status === "waiting";
  const facts = html`<span class="connection ${connection}" role="status">${say("page-connection", { state: connection })}</span>
    ${[about(game).title, stageLabel(tournament)].map((fact) => fact && ` · ${fact}`)}`;
  return html`
    <${Bar} title=${name} note=${facts}>${rulesButton(game, rules)}<//>
    <main class="page tournament" data-tournament=${id} data-version=${tournament.version}><div class="groups">
      <div class="stack">
        <section class="panel stack now">
          <h2 aria-live="polite">${awaitedForMe(tournament)}</h2>
          ${isGathering && html`<p>${say("page-tournament-entrant-count", { count: tournament.entrants })}</p>`}
          ${connection === "reconnecting" && html`<p class="problem">${say("page-cut-off")}</p>`}
          <p role="status">${ownState(tournament)}</p>
          ${startButton(tournament)}
          <${Entry} tournament=${tournament} invite=${invite} />
        </section>
        ${announcements.length > 0 && announced(announcements)}
        ${isGathering && panel(say("page-tournament-invite"), invitation(tournament))}
        ${organiserPanel(tournament)}
      </div>
      <div class="stack">
        <${Standings} tournament=${tournament} />
        ${stage > 0 && html`<${Seating} tournament=${tournament} />`}
      </div>
      ${terms(tournament, !isGathering)}
    </div></main>`;
}

/** @param {Tournament["announcements"]} announcements */
function announced(announcements) {
  const [latest, ...earlier] = announcements.toReversed().map(
    ({ id, at, text }) => html`<p key=${id}>
      <bdi>${text}</bdi><small>${new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })}</small>
    </p>`,
  );
  return panel(say("page-tournament-announcements"), [
    html`<div role="log">${latest}</div>`,
    earlier.length > 0 &&
      html`<details><summary>${say("page-tournament-earlier")}</summary><div class="stack">${earlier}</div></details>`,
  ]);
}

/** This tab must stay, to take its player to their table. @param {string} label @param {string} href */
const newTab = (label, href) => html`<a class="button" href=${href} target="_blank">${label}</a>`;

/** The ways to hand it on: to enter, only to follow, and on a big screen. @param {Tournament} tournament */
function invitation(tournament) {
  const { id } = tournament;
  const invite = wantsNewcomers(tournament) && tournament.invite;
  return [
    html`<${QrCode} hash=${routes.tournament(id, invite || null)} />`,
    invite && html`<${ShareField} label=${say("page-invite-link")} hash=${routes.tournament(id, invite)} />`,
    html`<${ShareField} label=${say("page-watch-link")} hash=${routes.tournament(id)} />`,
    html`<div class="row">
      ${invite && newTab(say("page-tournament-big-screen-with-invite"), routes.bigScreen(id, invite))}
      ${newTab(say("page-tournament-big-screen"), routes.bigScreen(id))}
    </div>`,
    IS_LOCAL && html`<small>${say("page-local-only")}</small>`,
  ];
}

/** @param {Tournament} tournament @param {boolean} offersLinks */
function terms(tournament, offersLinks) {
  const { game, format, seats, rounds, turn_seconds, organiser_name, you } = tournament;
  const label = say("page-tournament-share");
  return panel(say("page-tournament-about"), [
    html`<p class="quiet">
      ${say("page-tournament-terms", { game: about(game).title, format, seats, rounds })}${" "}
      ${say("page-tournament-clock", { time: duration(turn_seconds) })}${" "}
      ${say("page-tournament-organised-by", { name: isolated(nameFor({ name: organiser_name, bot: null })) })}
    </p>`,
    offersLinks &&
      withSheet(
        (open) => button(label, open),
        label,
        () => invitation(tournament),
      ),
    you && tournament.status !== "finished" && html`<${NotificationChoice} />`,
    html`<${LanguageChoice} />`,
  ]);
}
