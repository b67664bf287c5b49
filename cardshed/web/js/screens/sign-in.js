// Signing in with a code: the form, and the screen that the QR code for another device leads to.

import { html, useState } from "../../vendor/preact.js";
import { useAttempt, useTitle } from "../lib/hooks.js";
import { routes } from "../lib/routes.js";
import { ofThisServer } from "../lib/storage.js";
import { isolated, say } from "../lib/words.js";
import * as api from "../server/account.js";
import { randomText } from "../server/client.js";
import { me } from "../server/player.js";
import { become, drop, held, isWorking } from "../server/tokens.js";
import { button } from "../ui/buttons.js";
import { Form, textField } from "../ui/fields.js";
import { Bar } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";

const DEVICE = /iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)/;

/** It is kept until it has brought a token, so a reply that was lost can be had after a reload too.
 * @type {ReturnType<typeof ofThisServer<string>>} */
const idempotencyKey = ofThisServer("sign-in-key");

/** @param {Route} route */
export default function SignIn({ id: code }) {
  useTitle(say("page-sign-in"));
  return html`
    <${Bar} title=${say("page-sign-in")} />
    <main class="page narrow"><div class="panel stack">
      <${CodeForm} given=${code.toUpperCase()} onDone=${() => location.replace(routes.home)} />
    </div></main>`;
}

/** @param {{onDone(): void, given?: string, isRecovery?: boolean}} props */
export function CodeForm({ onDone, given = "", isRecovery }) {
  const [code, setCode] = useState(given);
  const [isAsking, setAsking] = useState(false);
  const { run, problem } = useAttempt();
  const player = me();
  const words = { name: isolated(player?.name ?? "") };
  const cancel = () => setAsking(false);
  const signIn = () => {
    cancel();
    run(() => redeem(code).then(onDone));
  };
  return html`<${Form} onSubmit=${player ? () => setAsking(true) : signIn}>
      ${!given && html`<p class="quiet">${say(isRecovery ? "page-recovery-code-help" : "page-code-help")}</p>`}
      ${given && html`<p class="quiet">${say("page-own-code-only")}</p>`}
      ${textField(say("page-code"), code, setCode, { autocapitalize: "characters", autocomplete: "one-time-code" })}
      ${problemLine(problem)}
      <button class="button primary">${say("page-sign-in")}</button>
    <//>
    ${
      isAsking &&
      html`<${Sheet} title=${say("page-replace-question", words)} onClose=${cancel}>
      <p>${say("page-replaces-player", words)}</p>
      <div class="row">
        ${button(say("page-cancel"), cancel)}${button(say("page-switch"), signIn, { kind: "danger", guard: true })}
      </div>
    <//>`
    }`;
}

/** @param {string} code */
async function redeem(code) {
  const key = idempotencyKey.get() ?? randomText();
  idempotencyKey.set(key);
  const player = await api.redeemCode(code, navigator.userAgent.match(DEVICE)?.[0], key);
  const looked = become(player);
  idempotencyKey.set(null);
  await looked;
  // If this browser was that player already, it stays one device. A second would be listed, and lead nowhere.
  const earlier = held().aside.find(({ id, token }) => id === player.id && isWorking(token));
  if (!earlier) return;
  await signOutThisDevice().catch(() => {}); // at worst it stays in the list
  drop(({ token }) => token === player.token);
  await become(earlier);
}

async function signOutThisDevice() {
  const device = (await api.devices()).items.find(({ current }) => current);
  if (device) await api.signOut(device.id);
}
