// The latest news of the people at the table, or what one of them said, shown for a moment.

import { html, useRef } from "../../../vendor/preact.js";
import { useRecent } from "../../lib/hooks.js";
import { isolated, say } from "../../lib/words.js";
import { narrate } from "../../table/narrate.js";
import { unreadChat, wordsOf } from "./chat.js";

const SHOWN_FOR = 4500;

/** Its time runs on when a round begins or ends, and the notice changes its place. @param {Session} session */
export function useNotices(session) {
  const { log, view, latest } = session.pacer;
  const news = log.lines.filter(({ isNews, isPast }) => isNews && !isPast);
  const last = news.at(-1);
  // After a round its payments are listed, and a notice of them would cover who won.
  const isListed = (/** @type {Line} */ { event }) => event.type === "paid" && view.status !== "playing";
  // What one command caused is told together: who left, and who is host now.
  const together = news.filter((line) => line.event.at === last?.event.at && !isListed(line)).slice(-2);
  const arrived = useRef(latest.updated_at);
  const said = unreadChat(session).findLast(({ at }) => at > arrived.current);
  const isNewsFresh = useRecent(SHOWN_FOR, last) && together.length > 0 && last;
  const hasChat = useRecent(SHOWN_FOR, said) && said && !(isNewsFresh && last.event.at > said.at);
  const hasNews = isNewsFresh && !hasChat;
  // The log reads the news out already.
  return html`<div class="notices">
    ${hasNews && html`<p key=${last.event.version} aria-hidden="true"><span>${together.map(narrate).join(" ")}</span></p>`}
    <p role="status">${hasChat ? html`<span>${say("page-said", { name: isolated(said.name), text: isolated(wordsOf(said)) })}</span>` : null}</p>
  </div>`;
}
