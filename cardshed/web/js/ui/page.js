// What every screen has around it.

import { html } from "../../vendor/preact.js";
import { cameFrom } from "../lib/history.js";
import { routes } from "../lib/routes.js";
import { say } from "../lib/words.js";
import { button, link } from "./buttons.js";
import { icon } from "./icons.js";
import { problemLine } from "./problem.js";

/** @param {{title: string, note?: unknown, back?: string, children?: unknown}} props */
export const Bar = ({ title, note, back = cameFrom(), children }) =>
  html`<header class="bar">
    <a class="button round" href=${back} aria-label=${say("page-go-back")}>${icon("back")}</a>
    <div class="title"><h1 tabindex="-1" dir="auto">${title}</h1>${note && html`<p>${note}</p>`}</div>
    ${children}
  </header>`;

/** Stands in for a screen until what it needs has come. @param {Problem} [problem] */
export function pending(problem) {
  if (!problem) return html`<main class="loading" aria-busy="true"><p>${say("page-loading")}</p></main>`;
  return html`
    <${Bar} title="Cardshed" />
    <main class="page"><div class="panel stack">
      <h2>${say("page-cannot-open")}</h2>
      ${problemLine(problem)}
      ${link(say("page-first-page"), routes.home)}
    </div></main>`;
}

/** @param {string} title @param {unknown} content */
export const panel = (title, content) =>
  html`<section class="panel stack" aria-label=${title}><h2>${title}</h2>${content}</section>`;

/** @param {(() => void) | null} [more] */
export const moreButton = (more) => more && button(say("page-show-more"), more);
