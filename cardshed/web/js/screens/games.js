// All the player's games or tournaments, or all of a club's games, newest first.

import { html } from "../../vendor/preact.js";
import { isKnown } from "../games/index.js";
import { useTitle } from "../lib/hooks.js";
import { useKeptList } from "../lib/returning.js";
import { routes } from "../lib/routes.js";
import { say } from "../lib/words.js";
import { clubGames } from "../server/clubs.js";
import { myGames, myTournaments } from "../server/lists.js";
import { me } from "../server/player.js";
import { link } from "../ui/buttons.js";
import { Bar, moreButton } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";
import { gameEntry, tournamentEntry } from "./home/lists.js";

/** @typedef {{title: string, empty: string, entry(item: any): unknown, other?: unknown,
 * load(query: {cursor?: string}, signal: AbortSignal): Promise<{items: any[], next: string | null}>}} Kind */

/** @param {string} id @returns {Kind} */
function kindOf(id) {
  const games = { empty: say("page-no-games"), entry: gameEntry };
  const title = say("page-tournament-all-yours");
  if (id === "tournaments")
    return { title, empty: say("page-tournament-none-yours"), entry: tournamentEntry, load: myTournaments };
  if (id === "mine")
    return {
      ...games,
      title: say("page-all-games"),
      load: myGames,
      other: link(title, routes.games("tournaments")),
    };
  return {
    ...games,
    title: say("page-club-all-games"),
    empty: me() ? games.empty : say("page-club-members-only"),
    load: (query, signal) => clubGames(id, query, signal),
  };
}

/** @param {Route} route Its id is a club's, `mine` or `tournaments`. */
export default function Games({ id }) {
  const { title, empty, entry, load, other } = kindOf(id);
  useTitle(title);
  const { items, more, problem, place } = useKeptList(
    "games",
    async (cursor, signal) => (me() ? load({ cursor }, signal) : { items: [], next: null }),
    [me()?.id],
  );
  return html`
    <${Bar} title=${title} />
    <main class="page narrow">
      ${other}
      ${items?.length === 0 && html`<p class="quiet">${empty}</p>`}
      <ul class="entries" ...${place}>${items?.filter(isKnown).map((item) => entry(item))}</ul>
      ${moreButton(more)}${problemLine(problem)}
    </main>`;
}
