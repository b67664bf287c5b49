// Asks a newcomer who they are, the first time that it matters.

import { html, useState } from "../../vendor/preact.js";
import { useAttempt, useModule } from "../lib/hooks.js";
import { useStore } from "../lib/store.js";
import { isolated, say, withAllWords } from "../lib/words.js";
import { createPlayer } from "../server/account.js";
import { FieldProblem, Problem } from "../server/http.js";
import { nameQuestion } from "../server/player.js";
import { become, change, held, otherPlayers } from "../server/tokens.js";
import { banner } from "../ui/banner.js";
import { button } from "../ui/buttons.js";
import { Form, textField } from "../ui/fields.js";
import { problemLine } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";

/** @typedef {import("../server/tokens.js").Held} Held */

export function NameSheet() {
  useStore(nameQuestion);
  return nameQuestion.close && html`<${Question} close=${nameQuestion.close} />`;
}

/** Tells of a player whom the server has stopped knowing, or knows again. */
export function PlayerNews() {
  const { aside, signedOut } = held();
  const back = otherPlayers().find(({ isRefused }) => isRefused);
  if (signedOut)
    return banner(say("page-signed-out", { name: isolated(signedOut) }), null, () =>
      change({ signedOut: "" }),
    );
  if (!back) return null;
  const leaveAside = () =>
    change({ aside: aside.map((one) => (one === back ? { ...one, isRefused: false } : one)) });
  return banner(
    say("page-player-is-back", { name: isolated(back.name) }),
    switchButton(back, () => {}, "plain"),
    leaveAside,
  );
}

/** @param {Held} player @param {() => void} then */
export function switchButton(player, then, kind = "") {
  const choose = () => {
    become(player);
    then();
  };
  return button(say("page-play-as", { name: isolated(player.name) }), choose, { key: player.token, kind });
}

/** @param {{close(): void}} props */
function Question({ close }) {
  const [way, setWay] = useState(/** @type {"name" | "code" | "recovery"} */ ("name"));
  /** @param {string} label @param {typeof way} chosen */
  const offer = (label, chosen) => button(label, () => setWay(chosen), { kind: "plain", key: chosen });
  return html`<${Sheet} title=${say(way === "name" ? "page-who" : "page-sign-in")} onClose=${close}>
    ${
      way === "name"
        ? html`<${NameForm} onDone=${close} />
          ${otherPlayers().map((player) => switchButton(player, close))}
          <div class="row">${offer(say("page-i-have-a-code"), "code")}${offer(say("page-i-have-a-recovery-code"), "recovery")}</div>`
        : html`<${LateCodeForm} onDone=${close} isRecovery=${way === "recovery"} />${offer(say("page-i-am-new"), "name")}`
    }
  <//>`;
}

/** Few visits need it, so it is fetched only then. @param {object} props */
function LateCodeForm(props) {
  const { value, problem } = useModule(() => withAllWords(import("./sign-in.js")));
  return value ? html`<${value.CodeForm} ...${props} />` : problemLine(problem);
}

/** The server's own sentences speak of tokens, and of the terminal's flags.
 * @param {Problem} refusal @param {string} key @returns {never} */
function reword(refusal, key) {
  if (refusal.code === "unauthorized")
    throw new Problem(say(key ? "page-sign-up-key-wrong" : "page-sign-up-key-needed"), refusal.code);
  const isReserved = refusal instanceof FieldProblem && refusal.reason === "field-name-reserved-at-sign-up";
  throw isReserved ? new Problem(say("page-name-reserved")) : refusal;
}

/** @param {{onDone(): void}} props */
function NameForm({ onDone }) {
  const [name, setName] = useState("");
  const [key, setKey] = useState(/** @type {string | null} */ (null));
  const { run, problem } = useAttempt();
  if (problem?.code === "unauthorized" && key === null) setKey("");
  const submit = () =>
    run(async () => {
      if (!name.trim()) throw new Problem(say("page-name-needed"));
      const typedKey = key?.replace(/[^!-~]/g, "") ?? "";
      become(await createPlayer(name, typedKey).catch((refusal) => reword(refusal, typedKey)));
      onDone();
    });
  return html`<${Form} onSubmit=${submit}>
    ${textField(say("page-your-name"), name, setName, { autofocus: true, autocomplete: "nickname", enterkeyhint: "go" })}
    ${key !== null && textField(say("page-sign-up-key"), key, setKey, { autocapitalize: "none" })}
    ${problemLine(problem)}
    <button class="button primary">${say("page-continue")}</button>
  <//>`;
}
