// A tournament's styles are fetched with its code, since the first card must not wait for them.

import { Store, useStore } from "../../lib/store.js";

const arrival = new Store();
let hasCome = false;

function arrive() {
  hasCome = true;
  arrival.changed();
}

const sheet = { rel: "stylesheet", href: "web/css/tournament.css", onload: arrive, onerror: arrive };
document.head.append(Object.assign(document.createElement("link"), sheet));

/** False until they have come, or failed to. */
export function useStyles() {
  useStore(arrival);
  return hasCome;
}
