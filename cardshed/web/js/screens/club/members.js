// Who is in a club: inviting, organisers, removal and leaving.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
import { useKeptList } from "../../lib/returning.js";
import { routes } from "../../lib/routes.js";
import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/clubs.js";
import { isMe } from "../../table/status.js";
import { button, iconButton } from "../../ui/buttons.js";
import { Form, textField } from "../../ui/fields.js";
import { moreButton, panel } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { QrCode, ShareField } from "../../ui/share.js";
import { askFirst, withSheet } from "../../ui/sheet.js";

/** @typedef {Api["Club"]} Club */

/** A change of name does not show in the club itself. */
const EVERY = 30_000;

/** @param {Club} club */
const isRunByMe = ({ organisers }) => organisers.some(isMe);

/** @param {Club} club @param {() => void} changed @param {string} kind */
export function inviteButton(club, changed, kind) {
  const [label, hash] = [say("page-club-invite"), routes.club(club.id, club.invite)];
  const replacing = {
    label: say("page-club-replace"),
    question: say("page-club-replace-question"),
    warning: say("page-club-replace-warning"),
    act: () => api.replaceInvite(club.id).then(changed),
  };
  return withSheet(
    (open) => button(label, open, { kind }),
    label,
    () => html`
      <${QrCode} hash=${hash} />
      <${ShareField} label=${say("page-club-link")} hash=${hash} />
      <small>${say("page-club-link-help")}</small>
      ${isRunByMe(club) && askFirst(replacing)}`,
  );
}

/** @param {{club: Club, changes: number, changed(): void}} props */
export function Members({ club, changes, changed }) {
  const { items, more, problem, place } = useKeptList(
    "members",
    (cursor, signal) => api.members(club.id, cursor, signal),
    [changes, club.member_count],
    EVERY,
  );
  const rows = items?.map(({ player, name }) => {
    const isOrganiser = club.organisers.includes(player);
    // The only organiser cannot step down.
    const hasChoices = isRunByMe(club) && (!isMe(player) || club.organisers.length > 1);
    return html`<li key=${player}>
      <a href=${routes.player(player)} aria-current=${isMe(player)}>
        <span><bdi>${name}</bdi>${isOrganiser && html`<small>${say("page-club-organiser")}</small>`}</span>
      </a>
      ${
        hasChoices &&
        withSheet(
          (open) => iconButton("menu", say("page-club-manage", { name: isolated(name) }), open),
          name,
          (close) =>
            html`<${Choices} club=${club} player=${player} name=${name} done=${() => [close(), changed()]} />`,
        )
      }
    </li>`;
  });
  return html`<ul class="entries" ...${place}>${rows}</ul>${moreButton(more)}${problemLine(problem)}`;
}

/** @param {{club: Club, player: string, name: string, done(): void}} props */
function Choices({ club, player, name, done }) {
  const { run, busy, problem } = useAttempt();
  const isOrganiser = club.organisers.includes(player);
  const label = isMe(player) ? "page-club-step-down" : isOrganiser ? "page-club-revoke" : "page-club-appoint";
  const changeRole = () => run(() => api.setOrganiser(club.id, player, !isOrganiser).then(done));
  return [
    html`<p class="quiet">${say("page-club-organisers-help")}</p>`,
    problemLine(problem),
    button(say(label), changeRole, { off: busy, guard: label }),
    !isMe(player) &&
      askFirst({
        label: say("page-club-remove"),
        question: say("page-club-remove-question", { name: isolated(name) }),
        warning: say("page-club-remove-warning"),
        act: () => api.remove(club.id, player).then(done),
      }),
  ];
}

/** @param {Club} club @param {() => void} changed */
export const settings = (club, changed) =>
  panel(say("page-club-settings"), [
    isRunByMe(club) && html`<${Rename} key=${club.name} club=${club} changed=${changed} />`,
    askFirst({
      label: say("page-club-leave"),
      question: say("page-club-leave-question", { club: isolated(club.name) }),
      warning: say(leavingWarning(club)),
      act: () => api.remove(club.id, "me").then(() => location.replace(routes.home)),
    }),
  ]);

/** @param {Club} club */
function leavingWarning({ member_count, organisers }) {
  if (member_count === 1) return "page-club-leave-last";
  return organisers.every(isMe) ? "page-club-leave-organiser" : "page-club-leave-warning";
}

/** @param {{club: Club, changed(): void}} props */
function Rename({ club, changed }) {
  const [typed, setTyped] = useState(club.name);
  const { run, problem } = useAttempt();
  return html`
    <${Form} class="share" onSubmit=${() => run(() => api.renameClub(club.id, typed).then(changed))}>
      ${textField(say("page-club-name"), typed, setTyped)}<button class="button">${say("page-rename")}</button>
    <//>
    ${problemLine(problem)}`;
}
