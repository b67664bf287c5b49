// Talk between those at a table. Among strangers there are only the fixed phrases.

import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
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

/** @param {{session: Session}} props */
export function ChatButton({ session }) {
  const { latest } = session.pacer;
  const [read, setRead] = useState(0);
  if ((latest.you === null && !isHost(latest)) || !(hasCompany(latest) || session.chat.length)) return null;
  const unread = session.chat.slice(read).filter(({ player }) => !isMe(player)).length;
  return withSheet(
    (open) => iconButton("chat", say("page-chat-button", { unread }), open, { kind: unread && "unread" }),
    say("page-chat"),
    (close) => html`<${Chat} session=${session} onRead=${setRead} close=${close} />`,
  );
}

/** @param {{session: Session, onRead(count: number): void, close(): void}} props */
function Chat({ session, onRead, close }) {
  const { chat, pacer } = session;
  const [text, setText] = useState("");
  const { run, problem } = useAttempt();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    onRead(chat.length);
    requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
  }, [chat.length]);
  /** @param {Posted<"/v1/games/{id}/chat">} message @param {() => void} then */
  const send = (message, then) => run(() => api.sendChat(pacer.latest.id, message).then(then));
  const form = html`<${Form} class="share" onSubmit=${() => text.trim() && send({ text }, () => setText(""))}>
    ${textField(say("page-message"), text, setText, { enterkeyhint: "send", autocomplete: "off" })}
    <button class="button">${say("page-send")}</button>
  <//>`;
  return html`
    <div class="chat" ref=${list} role="log" tabindex="0" aria-label=${say("page-chat")} hidden=${!chat.length}>
      ${chat.map((message) => html`<p key=${message.id}><b><bdi>${message.name}</bdi></b> <bdi>${wordsOf(message)}</bdi></p>`)}
    </div>
    ${!pacer.latest.phrases_only && form}
    ${problemLine(problem)}
    <div class="row">${PHRASES.map((phrase) => button(say(`chat-phrase-${phrase}`), () => send({ phrase }, close)))}</div>`;
}
