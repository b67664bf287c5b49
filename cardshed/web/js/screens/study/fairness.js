// Whether the deal was the one that the server promised before the round, and what that does not prove.

import { bytesToHex, sha256, utf8ToBytes } from "../../../vendor/hashes.js";
import { html, useState } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/study.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";

/** @param {boolean} holds @param {string} text */
const finding = (holds, text) => html`<p class="finding ${holds ? "holds" : "fails"}">${text}</p>`;

/** The server's check counts against the player's limits, so it waits to be asked for.
 * @param {{view: View, round: import("./steps.js").Round}} props */
export function Fairness({ view, round: { seed, commitment } }) {
  const [check, setCheck] = useState(/** @type {import("../../../api.js").Check | null} */ (null));
  const { run, busy, problem } = useAttempt();
  // Browsers withhold their own SHA-256 over plain HTTP.
  const isKept = Boolean(seed) && bytesToHex(sha256(utf8ToBytes(seed ?? ""))) === commitment;
  return html`
    ${seed ? finding(isKept, say(isKept ? "page-seed-holds" : "page-seed-fails")) : html`<p>${say("page-no-seed")}</p>`}
    ${
      check
        ? finding(
            check.valid,
            check.valid ? say("page-check-holds") : say("page-check-fails", { problem: check.problem ?? "" }),
          )
        : button(say("page-check"), () => run(() => api.check(view.id).then(setCheck)), { off: busy })
    }
    ${problemLine(problem)}
    <p class="quiet">${say(view.imported ? "page-file-unproven" : "page-names-unproven")}</p>
    ${
      seed &&
      html`<details><summary>${say("page-seed-details")}</summary><dl>
      <dt>${say("page-commitment")}</dt><dd>${commitment}</dd>
      <dt>${say("page-seed")}</dt><dd>${seed}</dd>
    </dl></details>`
    }`;
}
