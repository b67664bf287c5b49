// The first screen: go back to a game, start one, or join one.

import { html } from "../../../vendor/preact.js";
import { card } from "../../cards/card.js";
import { about, games } from "../../games/index.js";
import { useAttempt, useLoaded, useModule, useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { say } from "../../lib/words.js";
import { importReplay, myResults } from "../../server/lists.js";
import { me, signIn } from "../../server/player.js";
import { rulesButton } from "../../table/rules.js";
import { button, iconButton, link } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { LanguageChoice } from "../../ui/language.js";
import { problemLine } from "../../ui/problem.js";
import { withSheet } from "../../ui/sheet.js";
import { playBots, playMatch } from "../quick-start.js";
import { Clubs, LiveTables, PublicTournaments, RunningGames } from "./lists.js";

export default function Home() {
  const player = me();
  const { run, busy, problem } = useAttempt();
  useTitle("");

  /** @param {GameName} game */
  function offer(game) {
    const { title, tagline, emblem } = about(game);
    return html`<section class="offer" aria-label=${title}>
      <div class="emblem" aria-hidden="true">${emblem.map((name, index) => card(name, "", { style: { "--turn": index - 2 } }))}</div>
      <h2>${title}</h2>
      <p>${say(tagline)}</p>
      ${button(say("page-play-now"), () => run(() => playMatch(game)), { kind: "primary", off: busy })}
      ${link(say("page-with-friends"), routes.setUp(game))}
      ${button(say("page-with-bots"), () => run(() => playBots(game)), { off: busy })}
      ${rulesButton(game)}
    </section>`;
  }

  return html`<main class="page home">
    <header class="bar">
      <h1 tabindex="-1">Cardshed</h1>
      ${withSheet(
        (open) => iconButton("globe", say("page-language"), open),
        say("page-language"),
        () => html`<${LanguageChoice} />`,
        "language",
      )}
      ${
        player
          ? html`<a class="button round" href=${routes.player(player.id)} aria-label=${say("page-profile")}>${icon("person")}</a>`
          : button(say("page-sign-in"), () => run(signIn), { kind: "plain" })
      }
    </header>
    ${player && html`<${RunningGames} key=${player.id} />`}
    ${problemLine(problem)}
    <div class="offers">${[...games.keys()].map(offer)}</div>
    ${player && html`<${AfterFirstGame} key=${player.token} />`}
    <div class="row halves">
      ${link(say("page-hold-tournament"), routes.organise())}${link(say("page-new-club"), routes.newClub)}
    </div>
    ${player && html`<${Clubs} key="clubs ${player.id}" />`}
    <${PublicTournaments} />
    <${LiveTables} />
    <${Footer} />
  </main>`;
}

function AfterFirstGame() {
  const hasPlayed = Boolean(useLoaded((signal) => myResults({ limit: 1 }, signal), []).value?.items.length);
  const { value } = useModule(() => import("../recovery-offer.js"), hasPlayed);
  return value && html`<${value.RecoveryOffer} isShown />`;
}

function Footer() {
  const { run, problem } = useAttempt();
  /** @param {{currentTarget: HTMLInputElement}} event */
  const upload = ({ currentTarget: field }) =>
    run(async () => {
      const file = await field.files?.[0].arrayBuffer();
      field.value = ""; // so that the same file can be chosen again
      await signIn();
      if (file) location.hash = routes.study((await importReplay(file)).id);
    });
  const [firstGame] = games.keys();
  return html`${problemLine(problem)}<footer class="row">
    ${link(say("page-leaderboards"), routes.leaders(firstGame))}
    ${me() && link(say("page-all-games"), routes.games())}
    <label class="button">
      <input class="unseen" type="file" accept=".json,application/json" onChange=${upload} />${say("page-open-replay")}
    </label>
    ${link(say("page-api"), "docs")}
  </footer>`;
}
