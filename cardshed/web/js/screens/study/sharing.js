// The ways to hand on a replay: a link, the code to embed it, a page that needs no server, and the file.

import { html } from "../../../vendor/preact.js";
import { download } from "../../lib/download.js";
import { useAttempt } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { dateOf, say } from "../../lib/words.js";
import { savedPage } from "../../server/study.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { addressOf, CopyField, ShareField } from "../../ui/share.js";
import { withSheet } from "../../ui/sheet.js";

/** @typedef {import("./position.js").Position["query"]} Where */

/** @param {View} game @param {Where} where */
export const sharing = (game, where) => html`
  <${ShareField} label=${say("page-position-link")} hash=${routes.study(game.id, where)} />
  ${withSheet(
    (open) => button(say("page-embed-or-save"), open),
    say("page-embed-or-save"),
    () => html`<${Elsewhere} game=${game} where=${where} />`,
  )}
  <a class="button" href="v1/games/${game.id}/replay" download="${game.game}-${game.id}.json">${say("page-download")}</a>
  ${expiry(game)}`;

/** @param {View} game */
const expiry = ({ imported, expires_at }) =>
  imported && expires_at && html`<small>${say("page-expires", { date: dateOf(expires_at) })}</small>`;

/** @param {{game: View, where: Where}} props */
function Elsewhere({ game, where }) {
  const { run, busy, problem } = useAttempt();
  const save = async () => download(await savedPage(game.id, where), `${game.game}-${game.id}.html`);
  return html`
    <p>${say("page-embed-help")}</p>
    <${CopyField} label=${say("page-embed-code")} text=${embedCode(game.id, where)} />
    ${expiry(game)}
    <p>${say("page-save-help")}</p>
    ${button(say("page-save"), () => run(save), { off: busy })}
    ${problemLine(problem)}`;
}

/** @param {string} id @param {Where} where */
function embedCode(id, where) {
  const { search } = new URL(addressOf(routes.study(id, where)));
  const frame = document.createElement("iframe");
  frame.src = new URL(`embed/${id}${search}`, document.baseURI).href;
  Object.assign(frame, { title: say("page-replay"), width: "100%", height: "640" });
  frame.setAttribute("frameborder", "0");
  frame.setAttribute("loading", "lazy");
  return frame.outerHTML;
}
