// The player's own part in a tournament: entering, pausing and coming back.

import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
import { language, say } from "../../lib/words.js";
import { asProblem } from "../../server/http.js";
import { me, signIn } from "../../server/player.js";
import { checkAdmission, enter, withdraw } from "../../server/tournaments.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { askFirst } from "../../ui/sheet.js";
import { accept, usePolling } from "./following.js";
import { organises, wantsNewcomers } from "./status.js";

const ASK_EVERY = 15_000;

/** Whether the server would let the player in. `refusal` is its reason why not, and is missing until it has answered.
 * @param {Tournament} tournament @param {string | undefined} invite @param {boolean} isWanted */
export function useAdmission({ id, stage, status, entrants, takes_newcomers }, invite, isWanted) {
  const question = [me()?.id, invite, isWanted].join();
  const [answer, setAnswer] = useState(/** @type {{question?: string, refusal?: Problem | null}} */ ({}));
  // An invite is replaced when someone is removed, and the server need not be asked whenever someone enters.
  const [count, setCount] = useState({ entrants, falls: 0 });
  if (count.entrants !== entrants)
    setCount({ entrants, falls: count.falls + Number(entrants < count.entrants) });
  const ask = async (/** @type {AbortSignal} */ signal) => {
    if (!isWanted) return;
    const refusal = await checkAdmission(id, invite, signal).then(() => null, asProblem);
    if (!signal.aborted && !refusal?.isOutage) setAnswer({ question, refusal });
  };
  usePolling(ask, ASK_EVERY, [question, stage, status, takes_newcomers, count.falls, language]);
  const refusal = answer.question === question ? answer.refusal : undefined;
  return { isAdmitted: refusal === null, refusal };
}

/** @param {{tournament: Tournament, invite?: string}} props */
export function Entry({ tournament, invite }) {
  const { id, you, status, club, format } = tournament;
  const canPlay = status !== "finished" && !you?.out;
  const { isAdmitted, refusal } = useAdmission(tournament, invite, canPlay && (!you || you.paused));
  const { run, busy, problem } = useAttempt();
  const comeIn = () => run(() => signIn().then(() => enter(id, { invite }).then(accept)));
  // Whoever scans the code has come to play, and is asked for a name at once.
  const [isGuest] = useState(Boolean(invite) && !me());
  useLayoutEffect(() => void (isGuest && isAdmitted && !me() && comeIn()), [isAdmitted]);
  if (!canPlay) return null;

  function way() {
    const pause = () => withdraw(id, "me").then(accept);
    const label = say("page-tournament-pause");
    if (you && !you.paused)
      return format === "knockout"
        ? askFirst({
            label,
            question: say("page-tournament-pause-question"),
            warning: say("page-tournament-pause-warning"),
            act: pause,
          })
        : button(label, () => run(pause), { key: "pause", off: busy, guard: true });
    if (refusal)
      return [
        html`<p class="quiet">${refusal.message}</p>`,
        club && !me() && refusal.code === "forbidden" && button(say("page-sign-in"), () => run(signIn)),
      ];
    if (!isAdmitted) return null;
    const kind = !organises(tournament) && wantsNewcomers(tournament) && "primary";
    return [
      !you &&
        !wantsNewcomers(tournament) &&
        html`<p class="quiet">${say("page-tournament-late", { last: "true" })}</p>`,
      button(say(you ? "page-tournament-come-back" : "page-tournament-enter"), comeIn, {
        key: "enter",
        kind,
        off: busy,
        guard: true,
      }),
    ];
  }

  return [way(), problemLine(problem)];
}
