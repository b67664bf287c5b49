// What stands in for the page's own top bar and waiting screen where there is no first page to go back to.

import { html } from "../../../vendor/preact.js";
import { say } from "../../lib/words.js";
import { problemLine } from "../../ui/problem.js";

/** @param {string} title @param {unknown} note @param {unknown} buttons */
export const plainBar = (title, note, buttons) => html`<header class="bar plain">
  <div class="title"><h1>${title}</h1>${note && html`<p>${note}</p>`}</div>
  ${buttons}
</header>`;

/** @param {Problem | undefined} problem @param {unknown} [buttons] */
export const plainPending = (problem, buttons) =>
  problem
    ? html`${plainBar("Cardshed", null, buttons)}<main class="page">${problemLine(problem)}</main>`
    : html`<main class="loading" aria-busy="true"><p>${say("page-loading")}</p></main>`;
