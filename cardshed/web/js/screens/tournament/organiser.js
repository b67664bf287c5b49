// What the organiser can do. All that cannot be undone asks first.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { isolated, say } from "../../lib/words.js";
import { levels } from "../../server/api.js";
import { announce, closeTournament, enter, startStage, withdraw } from "../../server/tournaments.js";
import { levelName } from "../../table/names.js";
import { isMe } from "../../table/status.js";
import { button, iconButton } from "../../ui/buttons.js";
import { Form, textField } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { askFirst, withSheet } from "../../ui/sheet.js";
import { accept } from "./following.js";
import { entrantName, organises } from "./status.js";

/** @param {Tournament} tournament */
export function startButton(tournament) {
  const { waits_for, stage, format } = tournament;
  if (!organises(tournament) || (waits_for !== "organiser" && waits_for !== "time")) return null;
  const first = String(!stage);
  const deed = {
    key: `start ${stage}`,
    label: say("page-tournament-start", { first }),
    question: say("page-tournament-start-question", { first }),
    warning: say("page-tournament-start-warning", { knockout: String(format === "knockout") }),
    act: () => startStage(tournament, false).then(accept),
  };
  return askFirst(deed, (open) => button(deed.label, open, { kind: "primary", guard: stage }));
}

/** @param {Tournament} tournament */
export function organiserPanel(tournament) {
  if (!organises(tournament)) return null;
  const { id, stage, status, waits_for, takes_bots, is_last_stage } = tournament;
  /** @param {string} label @param {(close: () => void) => unknown} content */
  const sheet = (label, content) => withSheet((open) => button(label, open), label, content);
  const cutShort = askFirst({
    key: `cut short ${stage}`,
    label: say("page-tournament-cut-short"),
    question: say("page-tournament-cut-short-question", { last: String(is_last_stage) }),
    warning: say("page-tournament-cut-short-warning"),
    act: () => startStage(tournament, true).then(accept),
  });
  const close = askFirst({
    label: say("page-tournament-close"),
    question: say("page-tournament-close-question"),
    warning: say("page-tournament-close-warning"),
    act: () => closeTournament(id).then(accept),
  });
  return panel(
    say("page-tournament-organising"),
    html`<div class="row">
      ${sheet(say("page-tournament-announce"), (done) => html`<${Announcing} id=${id} done=${done} />`)}
      ${takes_bots && sheet(say("page-tournament-add-bot"), () => html`<${BotChoice} tournament=${tournament} />`)}
      ${waits_for === "tables" && cutShort}${status !== "finished" && close}
    </div>`,
  );
}

/** @param {Tournament} tournament @param {Entrant} entrant */
export function removeButton({ id }, entrant) {
  if (entrant.removed || isMe(entrant.player)) return null;
  const who = { name: isolated(entrantName(entrant)) };
  const deed = {
    key: entrant.id,
    label: say("page-remove", who),
    question: say("page-remove-question", who),
    warning: say(entrant.bot ? "page-tournament-remove-bot" : "page-tournament-remove-person"),
    act: () => withdraw(id, entrant.id).then(accept),
  };
  return askFirst(deed, (open) => iconButton("close", deed.label, open));
}

/** @param {{id: string, done(): void}} props */
function Announcing({ id, done }) {
  const [text, setText] = useState("");
  const { run, problem } = useAttempt();
  const submit = () => run(() => announce(id, text).then(accept).then(done));
  return html`<${Form} onSubmit=${submit}>
    ${textField(say("page-tournament-message"), text, setText, { autofocus: true, required: true, enterkeyhint: "send" })}
    ${problemLine(problem)}
    <button class="button primary">${say("page-tournament-tell-all")}</button>
  <//>`;
}

/** It stays open, since one bot is seldom enough. @param {{tournament: Tournament}} props */
function BotChoice({ tournament }) {
  const known = useLoaded(levels, []);
  const { run, busy, problem } = useAttempt();
  /** @param {Level} bot */
  const choice = (bot) => html`<div class="field">
    <small>${say(`level-${bot}-summary`)}</small>
    ${button(levelName(bot), () => run(() => enter(tournament.id, { bot }).then(accept)), { guard: true, off: busy })}
  </div>`;
  return html`
    <p role="status">${say("page-tournament-entrant-count", { count: tournament.entrants })}</p>
    ${known.value?.map(choice)}${problemLine(problem ?? known.problem)}`;
}
