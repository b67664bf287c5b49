// News of the people at the table, shown for a moment over the top bar, where it hides no card.

import { html, useRef } from "../../../vendor/preact.js";
import { useRecent } from "../../lib/hooks.js";
import { isolated, say } from "../../lib/words.js";
import { narrate } from "../../table/narrate.js";
import { isMe } from "../../table/status.js";
import { wordsOf } from "./chat.js";

const SHOWN_FOR = 4500;

/** @param {{session: Session}} props */
export function Notices({ session }) {
  const news = session.pacer.log.lines.filter(({ isNews, isPast }) => isNews && !isPast);
  const last = news.at(-1);
  // What one command caused is told together: who left, and who is host now.
  const together = news.filter(({ event }) => event.at === last?.event.at).slice(-2);
  const arrived = useRef(session.pacer.latest.updated_at);
  const said = session.chat.findLast(({ player, at }) => !isMe(player) && at > arrived.current);
  const hasNews = useRecent(SHOWN_FOR, last) && last;
  const hasChat = useRecent(SHOWN_FOR, said) && said;
  // The log reads the news out already.
  return html`<div class="notices">
    ${hasNews && html`<p key=${last.event.version} aria-hidden="true">${together.map(narrate).join(" ")}</p>`}
    <p role="status">${hasChat ? html`<span class="said">${say("page-said", { name: isolated(said.name), text: isolated(wordsOf(said)) })}</span>` : null}</p>
  </div>`;
}
