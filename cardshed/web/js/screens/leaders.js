// The best players of a game, people and programs apart.

import { html, useState } from "../../vendor/preact.js";
import { about, games } from "../games/index.js";
import { useList, useTitle } from "../lib/hooks.js";
import { routes } from "../lib/routes.js";
import { language, say } from "../lib/words.js";
import { leaders } from "../server/account.js";
import { nameFor } from "../table/names.js";
import { isMe } from "../table/status.js";
import { select } from "../ui/fields.js";
import { Bar, moreButton } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";

/** @param {{id: GameName}} route */
export default function Leaders({ id: game }) {
  const [kind, setKind] = useState(/** @type {"person" | "bot"} */ ("person"));
  useTitle(say("page-leaderboards"));
  const tab = (/** @type {GameName} */ other) =>
    html`<a class="button" href=${routes.leaders(other)} aria-current=${other === game}>${about(other).title}</a>`;
  return html`
    <${Bar} title=${say("page-leaderboards")} />
    <main class="page narrow">
      <nav class="row">${[...games.keys()].map(tab)}</nav>
      ${select(
        say("page-who-is-ranked"),
        [
          ["person", say("page-people")],
          ["bot", say("page-bots")],
        ],
        kind,
        setKind,
      )}
      <${Board} key=${kind} game=${game} kind=${kind} />
      <small>${say("page-leaders-help")}</small>
    </main>`;
}

/** @param {{game: GameName, kind: "person" | "bot"}} props */
function Board({ game, kind }) {
  const { items, more, problem } = useList((cursor, signal) => leaders(game, { kind, cursor }, signal), []);
  const rows = items?.map(
    (leader, index) => html`<li>
    <${leader.player ? "a" : "div"} href=${leader.player && routes.player(leader.player)} aria-current=${isMe(leader.player)}>
      <b>${index + 1}</b>
      <span><bdi>${nameFor(leader)}</bdi><small>${leader.player ? say("page-game-count", { games: leader.games }) : say("page-fixed-rating")}${leader.provisional && ` · ${say("page-provisional")}`}</small></span>
      <b>${leader.rating.toLocaleString(language)}</b>
    <//>
  </li>`,
  );
  return html`
    ${items?.length === 0 && html`<p class="quiet">${say("page-no-leaders")}</p>`}
    <ol class="entries">${rows}</ol>
    ${moreButton(more)}${problemLine(problem)}`;
}
