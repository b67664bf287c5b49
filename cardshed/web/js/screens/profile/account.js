// What only the player can do with their player: rename it, take it to another device, and end it.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { remember } from "../../lib/storage.js";
import { dateOf, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { me } from "../../server/player.js";
import { button } from "../../ui/buttons.js";
import { Clock } from "../../ui/clock.js";
import { Form, textField } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { QrCode } from "../../ui/share.js";
import { askFirst, withSheet } from "../../ui/sheet.js";

const DEVICES_EVERY = 3000;

function forgetMe() {
  location.replace(routes.home);
  remember("player", null);
}

/** @param {{name: string}} props */
export const Account = ({ name }) =>
  panel(say("page-your-player"), [
    html`<${Rename} name=${name} /><${Devices} />`,
    withSheet(
      (open) => button(say("page-other-device"), open),
      say("page-other-device"),
      () => html`<${Code} />`,
    ),
    askFirst({
      label: say("page-delete"),
      question: say("page-delete-question"),
      warning: say("page-delete-warning"),
      act: () => api.deleteMe().then(forgetMe),
    }),
  ]);

/** @param {{name: string}} props */
function Rename({ name }) {
  const [typed, setTyped] = useState(name);
  const { run, problem } = useAttempt();
  const rename = async () => {
    const [renamed, player] = [await api.rename(typed), me()];
    remember("player", player && { ...player, name: renamed.name });
  };
  return html`
    <${Form} class="share" onSubmit=${() => run(rename)}>
      ${textField(say("page-your-name"), typed, setTyped)}<button class="button">${say("page-rename")}</button>
    <//>
    ${problemLine(problem)}`;
}

function Devices() {
  const [changes, setChanges] = useState(0);
  const { value, problem } = useLoaded(api.devices, [changes], DEVICES_EVERY);
  const rows = value?.items.map(
    ({ id, device, created_at, current }) => html`<li class="field" key=${id}>
    <span>${current ? say("page-this-device") : (device ?? say("page-a-device"))}<small>${created_at && dateOf(created_at)}</small></span>
    ${askFirst({
      label: say("page-sign-out"),
      question: say("page-sign-out-question"),
      warning: say(value.items.length > 1 ? "page-sign-out-warning" : "page-sign-out-last"),
      act: () => api.signOut(id).then(current ? forgetMe : () => setChanges(changes + 1)),
    })}
  </li>`,
  );
  return html`<ul>${rows}</ul>${problemLine(problem)}`;
}

function Code() {
  const { value, problem } = useLoaded(api.newCode, []);
  if (!value) return problemLine(problem);
  return html`
    <${QrCode} hash=${routes.signIn(value.code)} />
    <p class="code"><code>${value.code}</code> <${Clock} deadline=${value.expires_at} /></p>
    <p class="quiet">${say("page-other-device-help")}</p>`;
}
