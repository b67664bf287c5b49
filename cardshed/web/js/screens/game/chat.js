// Talk between those at a table. Among strangers there are only the fixed phrases.

import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
import { ofThisServer } from "../../lib/storage.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { hasCompany, isHost, isMe } from "../../table/status.js";
import { button, iconButton } from "../../ui/buttons.js";
import { Form, textField } from "../../ui/fields.js";
import { problemLine } from "../../ui/problem.js";
import { withSheet } from "../../ui/sheet.js";

/** @type {Phrase[]} */
const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "thanks",
  "oops",
  "wow",
  "one_moment",
  "good_game",
  "one_more",
  "bye",
];

/** @param {ChatMessage} message */
export const wordsOf = ({ text, phrase }) => text ?? say(`chat-phrase-${phrase}`);

/** When the last message that was read was said, by game.
 * @type {ReturnType<typeof ofThisServer<Record<string, string>>>} */
const readUpTo = ofThisServer("read");
const GAMES_REMEMBERED = 30;

/** @param {Session} session */
export const unreadChat = ({ chat, pacer }) =>
  chat.filter(({ player, at }) => !isMe(player) && at > (readUpTo.get()?.[pacer.latest.id] ?? ""));

/** @param {Session} session */
function markRead(session) {
  const last = unreadChat(session).at(-1);
  if (!last) return;
  const { id } = session.pacer.latest;
  const others = Object.entries(readUpTo.get() ?? {}).filter(([game]) => game !== id);
  readUpTo.set(Object.fromEntries([...others, [id, last.at]].slice(-GAMES_REMEMBERED)));
}

/** @param {{session: Session}} props */
export function ChatButton({ session }) {
  const { latest } = session.pacer;
  // What is typed outlasts the sheet.
  const draft = useState("");
  if ((latest.you === null && !isHost(latest)) || !(hasCompany(latest) || session.chat.length)) return null;
  const unread = unreadChat(session).length;
  return withSheet(
    (open) => iconButton("chat", say("page-chat-button", { unread }), open, { kind: unread && "unread" }),
    say("page-chat"),
    (close) => html`<${Chat} session=${session} draft=${draft} close=${close} />`,
  );
}

/** @param {{session: Session, draft: [string, import("preact/hooks").Dispatch<import("preact/hooks").StateUpdater<string>>], close(): void}} props */
function Chat({ session, draft: [text, setText], close }) {
  const { chat, pacer } = session;
  const { run, problem } = useAttempt();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    markRead(session);
    requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
  }, [chat.length]);
  const sendPhrase = (/** @type {Phrase} */ phrase) => api.sendChat(pacer.latest.id, { phrase }).then(close);
  // The field is free for the next message at once, and gets this one back if it was not taken.
  async function sendText() {
    setText("");
    try {
      await api.sendChat(pacer.latest.id, { text });
    } catch (error) {
      setText((typed) => (typed ? `${text} ${typed}` : text));
      throw error;
    }
  }
  const form = html`<${Form} class="share" onSubmit=${() => text.trim() && run(sendText)}>
    ${textField(say("page-message"), text, setText, { enterkeyhint: "send", autocomplete: "off" })}
    <button class="button">${say("page-send")}</button>
  <//>`;
  return html`
    <div class="chat" ref=${list} role="log" tabindex="0" aria-label=${say("page-chat")} hidden=${!chat.length}>
      ${chat.map((message) => html`<p key=${message.id}><b><bdi>${message.name}</bdi></b> <bdi>${wordsOf(message)}</bdi></p>`)}
    </div>
    ${!pacer.latest.phrases_only && form}
    ${problemLine(problem)}
    <div class="row">${PHRASES.map((phrase) => button(say(`chat-phrase-${phrase}`), () => run(() => sendPhrase(phrase))))}</div>`;
}
