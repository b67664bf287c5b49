// A club's standings, for a game and a span of dates.

import { html } from "../../../vendor/preact.js";
import { games } from "../../games/index.js";
import { download } from "../../lib/download.js";
import { useAttempt, useList } from "../../lib/hooks.js";
import { useKept } from "../../lib/returning.js";
import { say, signed } from "../../lib/words.js";
import * as api from "../../server/clubs.js";
import { isMe } from "../../table/status.js";
import { button } from "../../ui/buttons.js";
import { select, textField } from "../../ui/fields.js";
import { moreButton } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { scoreText } from "../tournament/status.js";

/** The server adds up the whole span for each request. */
const EVERY = 30_000;
const DATE = { type: "date", max: "9999-12-31" };

/** The server's days are those of UTC, so it is sent the player's own as times.
 * @param {string} day @param {string} time */
const moment = (day, time) => (day ? new Date(`${day}T${time}`).toISOString() : undefined);

/** @param {{club: Api["Club"]}} props */
export function Season({ club }) {
  const [span, setSpan] = useKept("season", {
    game: /** @type {GameName | undefined} */ (undefined),
    from: "",
    to: "",
  });
  const query = { game: span.game, from: moment(span.from, "00:00"), to: moment(span.to, "23:59:59.999") };
  /** @type {[GameName | undefined, string][]} */
  const choices = [[undefined, say("page-club-any-game")]];
  for (const [game, { title }] of games) choices.push([game, title]);
  return html`
    ${select(say("page-club-game"), choices, span.game, (game) => setSpan({ ...span, game }))}
    <div class="row halves">
      ${textField(say("page-club-from"), span.from, (from) => setSpan({ ...span, from }), DATE)}
      ${textField(say("page-club-to"), span.to, (to) => setSpan({ ...span, to }), DATE)}
    </div>
    <${Standings} key=${JSON.stringify(query)} club=${club} query=${query} />`;
}

/** @param {{club: Api["Club"], query: Query<"/v1/clubs/{id}/standings">}} props */
function Standings({ club, query }) {
  const { items, more, problem } = useList(
    (cursor, signal) => api.standings(club.id, { ...query, cursor }, signal),
    [club.member_count],
    EVERY,
  );
  const saving = useAttempt();
  const save = async () => download(await api.standingsFile(club.id, query), `${club.name}.csv`);
  if (!items?.length)
    return [items && html`<p class="quiet">${say("page-club-no-standings")}</p>`, problemLine(problem)];
  return html`
    <ol class="entries">${items.map(row)}</ol>
    ${moreButton(more)}
    <small>${say("page-club-score-help")}</small>
    ${problemLine(saving.problem ?? problem)}
    ${button(say("page-club-save"), () => saving.run(save), { off: saving.busy })}`;
}

/** @param {Api["ClubStanding"]} standing */
const row = ({ player, name, rank, score, played, wins, points }) => html`<li key=${player}>
  <div aria-current=${isMe(player)}>
    <b>${rank}</b>
    <span><bdi>${name}</bdi><small>${say("page-club-record", { played, wins, points: signed(points) })}</small></span>
    <b>${scoreText(score)}</b>
  </div>
</li>`;
