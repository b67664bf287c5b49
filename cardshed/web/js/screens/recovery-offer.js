// After a first game, a player has something to lose.

import { html, useState } from "../../vendor/preact.js";
import { useLoaded, useModule } from "../lib/hooks.js";
import { ofThisServer } from "../lib/storage.js";
import { say, withAllWords } from "../lib/words.js";
import { codes } from "../server/account.js";
import { me } from "../server/player.js";
import { banner } from "../ui/banner.js";
import { button } from "../ui/buttons.js";
import { problemLine } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";

/** The players who have closed the offer. @type {ReturnType<typeof ofThisServer<string[]>>} */
const declined = ofThisServer("recovery-declined");

/** Whether it is wanted is known beforehand, so that it does not push a screen's buttons about.
 * @param {{isShown: boolean}} props */
export function RecoveryOffer({ isShown }) {
  const id = me()?.id;
  const [closings, setClosings] = useState(0);
  const [isOpen, setOpen] = useState(false);
  const { value: sheet, problem } = useModule(() => withAllWords(import("./profile/recovery.js")), isOpen);
  const mayAsk = id && !declined.get()?.includes(id);
  const { value: isWanted } = useLoaded(
    async (signal) => mayAsk && !(await codes(signal)).some(({ lasting }) => lasting),
    [id, closings],
  );
  if (!mayAsk || !isWanted || !isShown) return null;
  const open = () => setOpen(true);
  const close = () => {
    setOpen(false);
    setClosings(closings + 1);
  };
  const decline = () => declined.set([...(declined.get() ?? []), id]);
  return [
    banner(
      say("page-recovery-offer"),
      button(say("page-get-recovery-code"), open, { kind: "plain" }),
      decline,
    ),
    isOpen &&
      html`<${Sheet} title=${say("page-recovery-code")} onClose=${close}>${sheet ? html`<${sheet.Recovery} />` : problemLine(problem)}<//>`,
  ];
}
