// Where a tournament's link leads. It says how to take part from a terminal.

import { html } from "../../vendor/preact.js";
import { useTitle } from "../lib/hooks.js";
import { routes } from "../lib/routes.js";
import { say } from "../lib/words.js";
import { Bar } from "../ui/page.js";
import { addressOf } from "../ui/share.js";

/** @param {Route} route */
export default function Tournament({ id, query }) {
  useTitle(say("page-tournament"));
  /** @param {string} label @param {string} action @param {string} [invite] */
  const command = (label, action, invite) => {
    // The address is put in quotes for a shell, so it must hold none of its own.
    const link = addressOf(routes.tournament(id, invite)).replaceAll("'", "%27");
    return html`<label class="text">
      <span>${label}</span><input readonly value="cardshed tournament ${action} '${link}'" />
    </label>`;
  };
  return html`
    <${Bar} title=${say("page-tournament")} />
    <main class="page"><div class="panel stack">
      ${command(say("page-tournament-enter"), "enter", query.invite)}
      ${command(say("page-tournament-watch"), "watch")}
    </div></main>`;
}
