// A tournament's parts of a table are fetched only at one of its tables.

import { html } from "../../../vendor/preact.js";
import { useModule } from "../../lib/hooks.js";
import { withAllWords } from "../../lib/words.js";

/** @typedef {keyof typeof import("../tournament/at-table.js")} Part */

/** @param {Part} part @param {Session} session @param {unknown} [children] */
export function ofTournament(part, session, children) {
  const id = session.pacer.latest.tournament;
  return id && html`<${Fetched} part=${part} id=${id} session=${session}>${children}<//>`;
}

/** @param {{part: Part}} props */
function Fetched({ part, ...props }) {
  const { value } = useModule(() => withAllWords(import("../tournament/at-table.js")));
  return value && html`<${value[part]} ...${props} />`;
}
