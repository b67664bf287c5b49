// The ways to a seat for someone who has none: take one, take it back, or reserve one.

import { html } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { randomText } from "../../server/client.js";
import { myClubs } from "../../server/lists.js";
import { me, signIn } from "../../server/player.js";
import { isHost, isMe, isOver, openSeats } from "../../table/status.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";

/** @param {{session: Session, invite?: string}} props */
export function Joining({ session, invite }) {
  const view = session.pacer.latest;
  const { run, busy, problem } = useAttempt();
  const { value: isMember } = useLoaded(
    async (signal) =>
      Boolean(view.club && me() && (await myClubs(signal)).some(({ id }) => id === view.club)),
    [me()?.id],
  );
  if (view.you !== null || isOver(view)) return null;
  const reserved = view.seats.findIndex((seat) => isMe(seat.reserved_for?.player));
  /** @param {string} label @param {() => Promise<View>} send */
  const offer = (label, send, kind = "primary") =>
    button(label, () => run(() => signIn().then(send).then(session.expect)), {
      kind,
      off: busy,
      guard: label,
    });
  /** @param {boolean} next_round */
  const sit = (next_round) => () => api.takeSeat(view.id, { invite, next_round, salt: randomText() });

  function way() {
    if (view.seats.some((seat) => isMe(seat.held_for))) return offer(say("page-return"), sit(false));
    if (reserved >= 0 && !view.seats[reserved].name) return offer(say("page-sit"), sit(false));
    if (reserved >= 0)
      return offer(say("page-cancel-reservation"), () => api.freeSeat(view.id, reserved, me()?.id), "");
    if (!view.joinable) return null;
    if (!invite && !view.public && !isHost(view) && !isMember)
      return isMember === false && html`<p class="quiet">${say("page-invite-needed")}</p>`;
    return offer(say(openSeats(view) ? "page-sit" : "page-reserve"), sit(true));
  }

  return html`<div class="joining stack">${problemLine(problem)}${way()}</div>`;
}
