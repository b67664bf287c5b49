// The table's menu: its links, this browser's settings, the ways out, and the latest moves.

import { html } from "../../../vendor/preact.js";
import { routes } from "../../lib/routes.js";
import { recall, remember } from "../../lib/storage.js";
import { say } from "../../lib/words.js";
import { narrate } from "../../table/narrate.js";
import { pace } from "../../table/pacer.js";
import { button, iconButton, link } from "../../ui/buttons.js";
import { NotificationChoice } from "../../ui/call.js";
import { select, toggle } from "../../ui/fields.js";
import { LanguageChoice } from "../../ui/language.js";
import { withSheet } from "../../ui/sheet.js";
import { endButton, hurryButton, leaveButton, removeButton } from "./deeds.js";
import { chime } from "./device.js";
import { inviteButton } from "./invite.js";
import { chooseTips, wantsTips } from "./tips.js";

/** @param {Session} session */
export const menuButton = (session) =>
  withSheet(
    (open) => iconButton("menu", say("page-menu"), open),
    say("page-this-table"),
    () => menu(session),
    `menu ${session.pacer.latest.you}`,
  );

/** @param {Session} session */
function menu(session) {
  const { latest, log } = session.pacer;
  const history = log.lines.map((line) => html`<li>${narrate(line)}</li>`).reverse();
  return html`
    <div class="row">
      ${inviteButton(latest)}${latest.rounds_finished > 0 && link(say("page-study-any"), routes.study(latest.id))}
    </div>
    <div>${settings(latest.game)}</div>
    <div class="row">
      ${hurryButton(session)}${removeButtons(session)}
      ${leaveButton(session)}${endButton(session)}
    </div>
    ${history.length > 0 && html`<section class="rule"><h3>${say("page-history")}</h3><ol class="history">${history}</ol></section>`}`;
}

/** A host seldom wants the bots' buttons, so they are behind one. @param {Session} session */
function removeButtons(session) {
  const { seats } = session.pacer.latest;
  /** @param {boolean} areBots */
  const of = (areBots) =>
    seats
      .map(
        ({ player, reserved_for }, seat) =>
          !(player || reserved_for) === areBots && removeButton(session, seat),
      )
      .filter(Boolean);
  const [bots, label] = [of(true), say("page-free-bots-seat")];
  const choice = () => html`<div class="row">${bots}</div>`;
  return [
    of(false),
    bots.length > 0 && withSheet((open) => button(label, open), label, choice, `bots ${bots.length}`),
  ];
}

/** @param {string} game */
function settings(game) {
  /** @type {[number, string][]} */
  const paces = [
    [1.6, say("page-pace-relaxed")],
    [1, say("page-pace-normal")],
    [0.5, say("page-pace-brisk")],
    [0, say("page-pace-instant")],
  ];
  /** @param {boolean} isOn */
  const chooseSound = (isOn) => {
    remember("sound", isOn);
    if (isOn) chime();
  };
  return [
    select(say("page-pace"), paces, pace(), (choice) => remember("pace", choice)),
    toggle(say("page-sound"), Boolean(recall("sound")), chooseSound),
    "vibrate" in navigator &&
      toggle(say("page-buzz"), Boolean(recall("buzz")), (isOn) => remember("buzz", isOn)),
    html`<${NotificationChoice} />`,
    toggle(say("page-tips"), wantsTips(game), (isOn) => chooseTips(game, isOn)),
    html`<${LanguageChoice} />`,
  ];
}
