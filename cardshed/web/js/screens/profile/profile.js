// A player's record. Their own also has their results, their name and their devices.

import { html } from "../../../vendor/preact.js";
import { games } from "../../games/index.js";
import { useLoaded, useTitle } from "../../lib/hooks.js";
import { language, say } from "../../lib/words.js";
import * as api from "../../server/account.js";
import { me } from "../../server/player.js";
import { isMe } from "../../table/status.js";
import { Bar, panel, pending } from "../../ui/page.js";
import { Account } from "./account.js";
import { RatingChart, Results } from "./results.js";

/** @param {Route} route */
export default function Profile({ id }) {
  const { value: player, problem } = useLoaded((signal) => api.getPlayer(id, signal), [me()?.name]);
  useTitle(player?.name ?? "");
  if (!player) return pending(problem);
  const records = [...games].map(([game, { title }]) => {
    const [stats, rating] = [player.stats[game], player.ratings[game]];
    return panel(
      title,
      html`
      ${rating && html`<p><b class="rating">${rating.rating.toLocaleString(language)}</b> ${say("page-rating-of", { deviation: rating.deviation, games: rating.games })}</p>`}
      ${rating && isMe(id) && html`<${RatingChart} game=${game} />`}
      ${rating && isMe(id) && rating.matches_until_listed > 0 && html`<small>${say("page-until-listed", { count: rating.matches_until_listed })}</small>`}
      <p class="quiet">${stats?.rounds ? say("page-stats", stats) : say("page-not-played")}</p>
      ${!rating && isMe(id) && html`<small>${say("page-unrated")}</small>`}`,
    );
  });
  return html`
    <${Bar} title=${player.name} note=${say(isMe(id) ? "page-profile" : player.kind === "bot" ? "page-a-program" : "page-a-player")} />
    <main class="page"><div class="groups">
      ${records}
      ${isMe(id) && [panel(say("page-results"), html`<${Results} />`), html`<${Account} id=${id} name=${player.name} />`]}
    </div></main>`;
}
