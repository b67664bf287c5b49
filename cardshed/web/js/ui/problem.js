import { html } from "../../vendor/preact.js";
import { useStore } from "../lib/store.js";
import { say } from "../lib/words.js";
import { DatabaseProblem, outage } from "../server/http.js";

/** What a problem has to say now, which changes when the server is back. @param {Problem} problem */
export const explained = (problem) =>
  problem.isOutage && !outage.isOn && !(problem instanceof DatabaseProblem)
    ? say("page-back")
    : problem.message;

/** @param {{problem?: Problem}} props */
function ProblemLine({ problem }) {
  useStore(outage);
  return html`<p class="problem" role="alert">${(problem && explained(problem)) || null}</p>`;
}

/** @param {Problem} [problem] */
export const problemLine = (problem) => html`<${ProblemLine} problem=${problem} />`;
