// The best players of a game, people and programs apart.

import { html } from "../../vendor/preact.js";
import { about, games } from "../games/index.js";
import { useLoaded, useTitle } from "../lib/hooks.js";
import { useKept, useKeptList } from "../lib/returning.js";
import { routes } from "../lib/routes.js";
import { language, say } from "../lib/words.js";
import { getPlayer, leaders } from "../server/account.js";
import { me } from "../server/player.js";
import { nameFor } from "../table/names.js";
import { isMe } from "../table/status.js";
import { select } from "../ui/fields.js";
import { Bar, moreButton } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";

/** @param {{id: GameName}} route */
export default function Leaders({ id: game }) {
  const [kind, setKind] = useKept("kind", /** @type {"person" | "bot"} */ ("person"));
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
      <${WhatItTakes} key=${me()?.id} game=${game} />
      <${Board} key=${kind} game=${game} kind=${kind} />
    </main>`;
}

/** @param {{game: GameName}} props */
function WhatItTakes({ game }) {
  const { value } = useLoaded((signal) => {
    const id = me()?.id;
    return Promise.all([leaders(game, { limit: 1 }, signal), id ? getPlayer(id, signal) : null]);
  }, []);
  if (!value) return null;
  const [{ listed_after }, player] = value;
  const count = player && (player.ratings[game]?.matches_until_listed ?? listed_after);
  return html`
    ${count ? html`<p>${say("page-until-listed", { count })}</p>` : null}
    <small>${say("page-leaders-help", { matches: listed_after })}</small>`;
}

/** @param {{game: GameName, kind: "person" | "bot"}} props */
function Board({ game, kind }) {
  const { items, more, problem, place } = useKeptList(
    kind,
    (cursor, signal) => leaders(game, { kind, cursor }, signal),
    [],
  );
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
    <ol class="entries" ...${place}>${rows}</ol>
    ${moreButton(more)}${problemLine(problem)}`;
}
