// What only the player can do with their player: rename it, keep it safe, take it to another device, and end it.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { dateOf, say } from "../../lib/words.js";
import * as api from "../../server/account.js";
import { me } from "../../server/player.js";
import { change, forget, otherPlayers } from "../../server/tokens.js";
import { button } from "../../ui/buttons.js";
import { NotificationChoice } from "../../ui/call.js";
import { Clock } from "../../ui/clock.js";
import { Form, textField } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { QrCode } from "../../ui/share.js";
import { askFirst, withSheet } from "../../ui/sheet.js";
import { switchButton } from "../name.js";
import { CodeForm } from "../sign-in.js";
import { Recovery } from "./recovery.js";

const DEVICES_EVERY = 3000;
const CODE_EVERY = 1500;

const goHome = () => location.replace(routes.home);

/** @param {string} id */
function leave(id) {
  goHome();
  return forget(id);
}

/** @param {string} label @param {unknown} content */
const sheetButton = (label, content) =>
  withSheet(
    (open) => button(label, open),
    label,
    () => content,
  );

/** @param {{id: string, name: string}} props */
export const Account = ({ id, name }) => [
  panel(say("page-your-player"), [
    html`<${Rename} name=${name} /><${Devices} player=${id} /><${NotificationChoice} />`,
    sheetButton(say("page-other-device"), html`<${Code} />`),
    sheetButton(say("page-recovery-code"), html`<${Recovery} />`),
    askFirst({
      label: say("page-delete"),
      question: say("page-delete-question"),
      warning: say("page-delete-warning"),
      act: () => api.deleteMe().then(() => leave(id)),
    }),
  ]),
  panel(say("page-other-players"), [
    otherPlayers().map((player) => switchButton(player, goHome)),
    sheetButton(say("page-sign-in-with-code"), html`<${CodeForm} onDone=${goHome} />`),
  ]),
];

/** @param {{name: string}} props */
function Rename({ name }) {
  const [typed, setTyped] = useState(name);
  const { run, problem } = useAttempt();
  const rename = async () => {
    const [renamed, player] = [await api.rename(typed), me()];
    change({ current: player && { ...player, name: renamed.name } });
  };
  return html`
    <${Form} class="share" onSubmit=${() => run(rename)}>
      ${textField(say("page-your-name"), typed, setTyped)}<button class="button">${say("page-rename")}</button>
    <//>
    ${problemLine(problem)}`;
}

/** @param {{player: string}} props */
function Devices({ player }) {
  const [changes, setChanges] = useState(0);
  const load = (/** @type {AbortSignal} */ signal) => Promise.all([api.devices(signal), api.codes(signal)]);
  const { value, problem } = useLoaded(load, [changes], DEVICES_EVERY);
  const devices = value?.[0].items ?? [];
  const recovery = value?.[1].find(({ lasting }) => lasting);

  /** @param {string} id @param {boolean} current */
  function warning(id, current) {
    if (devices.length === 1) return say(recovery ? "page-sign-out-needs-recovery" : "page-sign-out-last");
    return say(
      !current && recovery?.made_by === id ? "page-sign-out-ends-recovery" : "page-sign-out-warning",
    );
  }

  const rows = devices.map(
    ({ id, device, created_at, current }) => html`<li class="field" key=${id}>
    <span>${current ? say("page-this-device") : (device ?? say("page-a-device"))}<small>${created_at && dateOf(created_at)}</small></span>
    ${askFirst({
      label: say("page-sign-out"),
      question: say("page-sign-out-question"),
      warning: warning(id, current),
      act: () => api.signOut(id).then(() => (current ? leave(player) : setChanges(changes + 1))),
    })}
  </li>`,
  );
  const state = recovery
    ? say("page-recovery-made", { date: dateOf(recovery.created_at) })
    : say("page-no-recovery");
  return html`<ul>${rows}</ul>${value && html`<small>${state}</small>`}${problemLine(problem)}`;
}

function Code() {
  const [renewals, setRenewals] = useState(0);
  const { value, problem } = useLoaded(() => api.newCode(), [renewals]);
  const renew = () => setRenewals(renewals + 1);
  return [value && html`<${ShownCode} key=${value.code} ...${value} renew=${renew} />`, problemLine(problem)];
}

/** @param {{code: string, expires_at: string, renew(): void}} props */
function ShownCode({ code, expires_at, renew }) {
  const { value: working } = useLoaded(api.codes, [], CODE_EVERY);
  if (working?.every((other) => other.expires_at !== expires_at))
    return html`<p role="status">${say("page-code-ended")}</p>${button(say("page-new-code"), renew)}`;
  return html`
    <${QrCode} hash=${routes.signIn(code)} />
    <p class="code"><code>${code}</code> <${Clock} deadline=${expires_at} /></p>
    <p class="quiet">${say("page-other-device-help")}</p>
    <small>${say("page-code-if-signed-in")}</small>`;
}
