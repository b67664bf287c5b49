// A club's page: its tables, its tournaments, its season and its members.

import { html, useState } from "../../../vendor/preact.js";
import { games, isKnown } from "../../games/index.js";
import { readdress } from "../../lib/history.js";
import { useLoaded, useTask, useTitle } from "../../lib/hooks.js";
import { useKeptList } from "../../lib/returning.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/clubs.js";
import { me } from "../../server/player.js";
import { link } from "../../ui/buttons.js";
import { Bar, moreButton, panel, pending } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { EVERY, gameEntry, tournamentEntry } from "../home/lists.js";
import { NewClub, Outside } from "./entrance.js";
import { inviteButton, Members, settings } from "./members.js";
import { Season } from "./season.js";

const SELDOM = 10_000;

/** @param {Route} route */
export default function ClubScreen({ id, query }) {
  if (id === "new") return html`<${NewClub} />`;
  return html`<${Club} id=${id} invite=${query.invite} />`;
}

/** @param {{id: string, invite?: string}} props */
function Club({ id, invite: given }) {
  const [invite, setInvite] = useState(given);
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((changes) => changes + 1);
  const { value, problem } = useLoaded(
    async (signal) => (me() ? api.getClub(id, signal) : null),
    [changes, me()?.id],
    SELDOM,
  );
  const club = problem?.code === "not_found" ? null : value;
  useTitle(club?.name ?? say("page-club"));
  // A member has no more use for it, and a removal would put it out of date.
  useTask(() => {
    if (!club || !invite) return;
    setInvite(undefined);
    readdress(routes.club(id));
  }, [!club]);
  if (club === null) return html`<${Outside} id=${id} invite=${invite} joined=${changed} />`;
  if (!club) return pending(problem);
  const isAlone = club.member_count === 1;
  return html`
    <${Bar} title=${club.name} note=${say("page-member-count", { count: club.member_count })} back=${routes.home} />
    <main class="page club">
      ${problemLine(problem)}
      <div class="groups">
        <div class="stack">
          ${inviteButton(club, changed, isAlone ? "primary" : "")}
          ${panel(say("page-club-tables"), html`<${Tables} id=${id} />`)}
          ${panel(say("page-club-events"), html`<${Events} id=${id} />`)}
        </div>
        <div class="stack">
          ${panel(say("page-club-season"), html`<${Season} club=${club} />`)}
          ${panel(say("page-club-members"), html`<${Members} club=${club} changes=${changes} changed=${changed} />`)}
          ${settings(club, changed)}
        </div>
      </div>
    </main>`;
}

/** Those with room come first. @param {{id: string}} props */
function Tables({ id }) {
  const { items, more, problem, place } = useKeptList(
    "tables",
    (cursor, signal) => api.clubGames(id, { status: "unfinished", cursor }, signal),
    [],
    EVERY,
  );
  const views = items?.filter(isKnown).sort((one, other) => Number(other.joinable) - Number(one.joinable));
  return html`
    ${views?.length === 0 && html`<p class="quiet">${say("page-club-no-tables")}</p>`}
    <ul class="entries" ...${place}>${views?.map((view) => gameEntry(view))}</ul>
    ${moreButton(more)}${problemLine(problem)}
    <div class="row halves">
      ${[...games].map(([game, { title }]) => link(say("page-club-play", { game: title }), routes.setUp(game, id)))}
    </div>
    <a class="button plain" href=${routes.games(id)}>${say("page-club-all-games")}</a>`;
}

/** @param {{id: string}} props */
function Events({ id }) {
  const { items, more, problem, place } = useKeptList(
    "events",
    (cursor, signal) => api.clubTournaments(id, cursor, signal),
    [],
    SELDOM,
  );
  return html`
    ${items?.length === 0 && html`<p class="quiet">${say("page-club-no-events")}</p>`}
    <ul class="entries" ...${place}>${items?.filter(isKnown).map(tournamentEntry)}</ul>
    ${moreButton(more)}${problemLine(problem)}
    ${link(say("page-hold-tournament"), routes.organise(id))}`;
}
