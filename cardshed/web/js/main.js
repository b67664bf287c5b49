import { html, render } from "../vendor/preact.js";
import { App } from "./app.js";
import { printDeck } from "./cards/faces.js";
import { sleep } from "./lib/time.js";
import { loadWords } from "./lib/words.js";
import { watchPlayers } from "./server/tokens.js";

const playersFound = watchPlayers();
printDeck();
// Without its words the page cannot even say that something is wrong, so it keeps trying.
while (await loadWords().catch(() => true)) await sleep(1000);
await playersFound;
render(html`<${App} />`, /** @type {Element} */ (document.getElementById("app")));
