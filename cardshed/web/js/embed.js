// Starts /embed/ID. Its document is not the player's own page, so it reaches no storage and no token.

import { html, render } from "../vendor/preact.js";
import { printDeck } from "./cards/faces.js";
import { remember } from "./lib/storage.js";
import { sleep } from "./lib/time.js";
import { withAllWords } from "./lib/words.js";
import { Embedded } from "./screens/elsewhere/embedded.js";

const [id] = location.pathname.split("/").slice(-1);
const query = Object.fromEntries(new URLSearchParams(`${location.search}&${location.hash.slice(1)}`));
remember("language", query.lang);
printDeck();
while (await withAllWords(Promise.resolve(false)).catch(() => true)) await sleep(1000);
render(
  html`<${Embedded} id=${id} query=${query} />`,
  /** @type {Element} */ (document.getElementById("app")),
);
