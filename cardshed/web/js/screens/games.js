// All the games of the player, or of a club, newest first.

import { html } from "../../vendor/preact.js";
import { isKnown } from "../games/index.js";
import { useTitle } from "../lib/hooks.js";
import { useKeptList } from "../lib/returning.js";
import { say } from "../lib/words.js";
import { clubGames } from "../server/clubs.js";
import { myGames } from "../server/lists.js";
import { me } from "../server/player.js";
import { Bar, moreButton } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";
import { gameEntry } from "./home/lists.js";

/** @param {Route} route Its id is a club's, or `mine`. */
export default function Games({ id }) {
  const isMine = id === "mine";
  const title = say(isMine ? "page-all-games" : "page-club-all-games");
  useTitle(title);
  const { items, more, problem, place } = useKeptList(
    "games",
    async (cursor, signal) => {
      if (!me()) return { items: [], next: null };
      return isMine ? myGames({ cursor }, signal) : clubGames(id, { cursor }, signal);
    },
    [me()?.id],
  );
  return html`
    <${Bar} title=${title} />
    <main class="page narrow">
      ${items?.length === 0 && html`<p class="quiet">${say("page-no-games")}</p>`}
      <ul class="entries" ...${place}>${items?.filter(isKnown).map((view) => gameEntry(view))}</ul>
      ${moreButton(more)}${problemLine(problem)}
    </main>`;
}
