// Starts a saved page, once unpack.js has made its modules known.

import { html, render } from "../vendor/preact.js";
import { printDeck } from "./cards/faces.js";
import { loadDrawing } from "./games/index.js";
import { withAllWords } from "./lib/words.js";
import { Saved } from "./screens/elsewhere/saved.js";
import { replayOf } from "./screens/study/position.js";

/** @param {string} file The replay file. @param {{view: View, query: Route["query"]}} start */
export async function show(file, { view, query }) {
  printDeck();
  await withAllWords(loadDrawing(view.game));
  const replay = replayOf(view, JSON.parse(file).events);
  const app = /** @type {Element} */ (document.getElementById("app"));
  app.replaceChildren();
  render(html`<${Saved} replay=${replay} file=${file} query=${query} />`, app);
}
