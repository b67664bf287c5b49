// A table's two links: one to take a seat, one only to watch.

import { html } from "../../../vendor/preact.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { QrCode, ShareField } from "../../ui/share.js";
import { withSheet } from "../../ui/sheet.js";

const IS_LOCAL = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** @param {View} view */
export function inviteButton({ id, invite, match }, kind = "") {
  const label = say(invite && !match ? "page-invite" : "page-share-table");
  return withSheet(
    (open) => button(label, open, { kind }),
    label,
    () => [
      invite &&
        !match &&
        html`
      <${QrCode} hash=${routes.game(id, invite)} />
      <${ShareField} label=${say("page-invite-link")} hash=${routes.game(id, invite)} />`,
      html`<${ShareField} label=${say("page-watch-link")} hash=${routes.game(id)} />`,
      IS_LOCAL && html`<small>${say("page-local-only")}</small>`,
    ],
  );
}
