// Asks a newcomer who they are, the first time that it matters.

import { html, useState } from "../../vendor/preact.js";
import { useAttempt } from "../lib/hooks.js";
import { remember } from "../lib/storage.js";
import { useStore } from "../lib/store.js";
import { say } from "../lib/words.js";
import { createPlayer, redeemCode } from "../server/api.js";
import { Problem } from "../server/http.js";
import { nameQuestion } from "../server/player.js";
import { button } from "../ui/buttons.js";
import { Form, textField } from "../ui/fields.js";
import { problemLine } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";

const DEVICE = /iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)/;

export function NameSheet() {
  useStore(nameQuestion);
  return nameQuestion.close && html`<${Question} close=${nameQuestion.close} />`;
}

/** @param {{close(): void}} props */
function Question({ close }) {
  const [hasCode, setHasCode] = useState(false);
  return html`<${Sheet} title=${say(hasCode ? "page-sign-in" : "page-who")} onClose=${close}>
    <${hasCode ? CodeForm : NameForm} onDone=${close} />
    ${button(say(hasCode ? "page-i-am-new" : "page-i-have-a-code"), () => setHasCode(!hasCode), { kind: "plain" })}
  <//>`;
}

/** @param {{onDone(): void}} props */
function NameForm({ onDone }) {
  const [name, setName] = useState("");
  const [key, setKey] = useState(/** @type {string | null} */ (null));
  const { run, problem } = useAttempt();
  if (problem?.status === 401 && key === null) setKey("");
  const submit = () =>
    run(async () => {
      if (!name.trim()) throw new Problem(say("page-name-needed"));
      remember("player", await createPlayer(name, key?.replace(/[^!-~]/g, "") ?? ""));
      onDone();
    });
  return html`<${Form} onSubmit=${submit}>
    ${textField(say("page-your-name"), name, setName, { autofocus: true, autocomplete: "nickname", enterkeyhint: "go" })}
    ${key !== null && textField(say("page-sign-up-key"), key, setKey, { autocapitalize: "none" })}
    ${problemLine(problem)}
    <button class="button primary">${say("page-continue")}</button>
  <//>`;
}

/** @param {{onDone(): void, given?: string}} props */
export function CodeForm({ onDone, given = "" }) {
  const [code, setCode] = useState(given);
  const { run, problem } = useAttempt();
  const submit = () =>
    run(async () => {
      remember("player", await redeemCode(code, navigator.userAgent.match(DEVICE)?.[0]));
      onDone();
    });
  return html`<${Form} onSubmit=${submit}>
    <p class="quiet">${say("page-code-help")}</p>
    ${textField(say("page-code"), code, setCode, { autocapitalize: "characters", autocomplete: "one-time-code" })}
    ${problemLine(problem)}
    <button class="button primary">${say("page-sign-in")}</button>
  <//>`;
}
