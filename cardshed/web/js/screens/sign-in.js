// Where the QR code for another device leads.

import { html } from "../../vendor/preact.js";
import { useTitle } from "../lib/hooks.js";
import { routes } from "../lib/routes.js";
import { isolated, say } from "../lib/words.js";
import { me } from "../server/player.js";
import { Bar } from "../ui/page.js";
import { CodeForm } from "./name.js";

/** @param {Route} route */
export default function SignIn({ id: code }) {
  const player = me();
  useTitle(say("page-sign-in"));
  return html`
    <${Bar} title=${say("page-sign-in")} />
    <main class="page narrow"><div class="panel stack">
      ${player && html`<p>${say("page-replaces-player", { name: isolated(player.name) })}</p>`}
      <${CodeForm} given=${code.toUpperCase()} onDone=${() => location.replace(routes.home)} />
    </div></main>`;
}
