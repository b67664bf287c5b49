// A table's two links: one to take a seat, one only to watch.

import { h } from "../lib/dom.js";
import { routes } from "../lib/routes.js";
import { shareField } from "../lib/widgets.js";

const LOCAL_ONLY =
  "These work only on this computer. For friends, serve with --host 0.0.0.0 and open its network address.";

export const tableLinks = (view) => [
  view.invite && shareField("Invite to play", routes.game(view.id, view.invite)),
  shareField("Link for watching", routes.game(view.id)),
  ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname) && h("small", LOCAL_ONLY),
];
