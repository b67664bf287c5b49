// Making the recovery code, which is shown only once.

import { html, useRef, useState } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { dateOf, say } from "../../lib/words.js";
import * as api from "../../server/account.js";
import { me } from "../../server/player.js";
import { Button, button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { problemLine } from "../../ui/problem.js";

export function Recovery() {
  const [code, setCode] = useState("");
  const { value: codes, problem: unloaded } = useLoaded(api.codes, []);
  const { run, busy, problem } = useAttempt();
  if (code) return html`<${NewCode} code=${code} />`;
  if (!codes) return problemLine(unloaded);
  const old = codes.find(({ lasting }) => lasting);
  const make = () => run(async () => setCode((await api.newCode(true)).code));
  return html`
    <p>${say("page-recovery-about")}</p>
    ${old && html`<p>${say("page-recovery-replaces", { date: dateOf(old.created_at) })}</p>`}
    ${problemLine(problem)}
    ${button(say(old ? "page-new-code" : "page-make-code"), make, { kind: old ? "danger" : "primary", guard: true, off: busy })}`;
}

/** @param {{code: string}} props */
function NewCode({ code }) {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const [isCopied, setCopied] = useState(false);
  // Over plain HTTP there is no clipboard API, but a selection can still be copied.
  const copy = async () => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(code);
    setCopied(true);
  };
  const file = [say("page-recovery-code"), location.origin + location.pathname, me()?.name, code, ""].join(
    "\n",
  );
  return html`
    <p class="code recovery"><code ref=${shown}>${code}</code></p>
    <div class="row">
      <${Button} onPress=${copy}>${isCopied && icon("check")}${say("page-copy")}<//>
      <a class="button" download="cardshed.txt" href="data:text/plain;charset=utf-8,${encodeURIComponent(file)}">${say("page-save-code")}</a>
    </div>
    <p class="quiet">${say("page-recovery-keep")}</p>
    <small>${say("page-code-if-signed-in")}</small>`;
}
