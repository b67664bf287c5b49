// Whether the deal was the one that the server promised before the round.

import { bytesToHex, sha256, utf8ToBytes } from "../../../vendor/hashes.js";
import { html } from "../../../vendor/preact.js";
import { say } from "../../lib/words.js";

/** @param {boolean} holds @param {string} text */
export const finding = (holds, text) => html`<p class="finding ${holds ? "holds" : "fails"}">${text}</p>`;

/** @param {{round: import("./steps.js").Round, children: unknown}} props The children tell of the moves. */
export function Fairness({ round: { seed, commitment }, children }) {
  // Browsers withhold their own SHA-256 over plain HTTP.
  const isKept = Boolean(seed) && bytesToHex(sha256(utf8ToBytes(seed ?? ""))) === commitment;
  return html`
    ${seed ? finding(isKept, say(isKept ? "page-seed-holds" : "page-seed-fails")) : html`<p>${say("page-no-seed")}</p>`}
    ${children}
    ${
      seed &&
      html`<details><summary>${say("page-seed-details")}</summary><dl>
      <dt>${say("page-commitment")}</dt><dd>${commitment}</dd>
      <dt>${say("page-seed")}</dt><dd>${seed}</dd>
    </dl></details>`
    }`;
}
