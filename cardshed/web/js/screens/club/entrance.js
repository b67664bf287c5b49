// The two ways into a club: starting one, and joining by its link.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt, useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/clubs.js";
import { Problem } from "../../server/http.js";
import { me, signIn } from "../../server/player.js";
import { button } from "../../ui/buttons.js";
import { Form, textField } from "../../ui/fields.js";
import { Bar } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";

/** @param {string} title @param {unknown} content */
const screen = (title, content) => html`
  <${Bar} title=${title} back=${routes.home} />
  <main class="page narrow"><div class="panel stack">${content}</div></main>`;

export function NewClub() {
  const [name, setName] = useState("");
  const { run, problem } = useAttempt();
  useTitle(say("page-new-club"));
  const create = async () => {
    if (!name.trim()) throw new Problem(say("page-club-name-needed"));
    await signIn();
    location.replace(routes.club((await api.createClub(name)).id));
  };
  return screen(
    say("page-new-club"),
    html`<${Form} onSubmit=${() => run(create)}>
      <p>${say("page-club-about")}</p>
      ${textField(say("page-club-name"), name, setName, { enterkeyhint: "go" })}
      ${problemLine(problem)}
      <button class="button primary">${say("page-club-create")}</button>
      <small>${say("page-club-join-help")}</small>
    <//>`,
  );
}

/** Not even a club's name is told to someone who is not in it.
 * @param {{id: string, invite?: string, joined(): void}} props */
export function Outside({ id, invite, joined }) {
  const { run, busy, problem } = useAttempt();
  const player = me();
  const join = async () => {
    await signIn();
    await api.join(id, invite ?? "");
    joined();
  };
  return screen(say("page-club"), [
    html`<h2>${say(invite ? "page-club-invited" : "page-club-members-only")}</h2>`,
    html`<p>${say(invite ? "page-club-about" : "page-club-ask-for-link")}</p>`,
    problemLine(problem),
    invite
      ? button(
          player ? say("page-club-join-as", { name: isolated(player.name) }) : say("page-club-join"),
          () => run(join),
          { kind: "primary", off: busy },
        )
      : !player && button(say("page-sign-in"), () => run(signIn)),
  ]);
}
