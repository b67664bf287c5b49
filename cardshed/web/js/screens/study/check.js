// The server's check of a game's moves, and what that does not prove.

import { html, useState } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/study.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { finding } from "./fairness.js";

/** It counts against the player's limits, so it waits to be asked for. @param {{view: View}} props */
export function ServerCheck({ view }) {
  const [check, setCheck] = useState(/** @type {import("../../../api.js").Check | null} */ (null));
  const { run, busy, problem } = useAttempt();
  return html`
    ${
      check
        ? finding(
            check.valid,
            check.valid ? say("page-check-holds") : say("page-check-fails", { problem: check.problem ?? "" }),
          )
        : button(say("page-check"), () => run(() => api.check(view.id).then(setCheck)), { off: busy })
    }
    ${problemLine(problem)}
    <p class="quiet">${say(view.imported ? "page-file-unproven" : "page-names-unproven")}</p>`;
}
