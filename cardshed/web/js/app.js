// Shows the screen that the address names.

import { html, useErrorBoundary, useState } from "../vendor/preact.js";
import { watchHistory } from "./lib/history.js";
import { useModule, useTask } from "./lib/hooks.js";
import { currentRoute } from "./lib/routes.js";
import { memory, ofThisServer } from "./lib/storage.js";
import { useStore } from "./lib/store.js";
import { withAllWords } from "./lib/words.js";
import { asProblem } from "./server/http.js";
import { me } from "./server/player.js";
import { otherPlayers } from "./server/tokens.js";
import { Caller } from "./ui/call.js";
import { pending } from "./ui/page.js";
import { problemLine } from "./ui/problem.js";

const HOME = () => import("./screens/home/home.js");
/** Each screen's code is fetched when it is first needed.
 * @type {Map<string, () => Promise<{default: unknown}>>} */
const SCREENS = new Map(
  Object.entries({
    game: () => import("./screens/game/game.js"),
    code: () => withAllWords(import("./screens/sign-in.js")),
    new: () => withAllWords(import("./screens/set-up.js")),
    club: () => withAllWords(import("./screens/club/club.js")),
    games: () => withAllWords(import("./screens/games.js")),
    leaders: () => withAllWords(import("./screens/leaders.js")),
    player: () => withAllWords(import("./screens/profile/profile.js")),
    study: () => withAllWords(import("./screens/study/study.js")),
    tournament: () => withAllWords(import("./screens/tournament/tournament.js")),
    organise: () => withAllWords(import("./screens/tournament/organise.js")),
    screen: () => withAllWords(import("./screens/tournament/big-screen.js")),
  }),
);

export function App() {
  const [{ route, visits }, setVisit] = useState({ route: currentRoute(), visits: 0 });
  useStore(memory);
  useTask((signal) => {
    const arrive = () => {
      scrollTo(0, 0);
      setVisit(({ visits }) => ({ route: currentRoute(), visits: visits + 1 }));
    };
    watchHistory(arrive, signal);
  }, []);
  const { value: who, problem } = useModule(
    () => import("./screens/name.js"),
    !me() || otherPlayers().length > 0,
  );
  const { value: escorts } = useModule(
    () => withAllWords(import("./screens/tournament/escort.js")),
    Object.keys(ofThisServer("tournaments").get() ?? {}).length > 0,
  );
  return html`
    <${Caller} />
    ${who ? html`<${who.PlayerNews} />` : problem && problemLine(problem)}
    ${escorts && html`<${escorts.default} route=${route} />`}
    <${Screen} key=${visits} route=${route} />
    ${who && html`<${who.NameSheet} />`}`;
}

/** @param {{route: Route}} props */
function Screen({ route }) {
  const [error] = useErrorBoundary();
  const { value, problem } = useModule(SCREENS.get(route.screen) ?? HOME);
  if (error) return pending(asProblem(error));
  return value ? html`<${value.default} ...${route} />` : pending(problem);
}
