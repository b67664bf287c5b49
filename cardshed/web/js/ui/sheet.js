// Modal sheets. They are drawn with the screen under them, so they are never out of date.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { closeOnBack } from "../lib/history.js";
import { useAttempt, useTask } from "../lib/hooks.js";
import { say } from "../lib/words.js";
import { button, iconButton } from "./buttons.js";
import { problemLine } from "./problem.js";

/** @param {{title: string, onClose(): void, children: unknown}} props */
export function Sheet({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const openedAt = useRef(performance.now());
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  const closing = useRef(onClose);
  closing.current = onClose;
  useTask((signal) => closeOnBack(() => closing.current(), signal), []);
  // The second tap of a double tap lands beside the sheet that the first one opened.
  const onClick = (/** @type {Event} */ { target, timeStamp }) =>
    target === dialog.current && timeStamp - openedAt.current > 450 && onClose();
  return html`<dialog ref=${dialog} aria-label=${title} onCancel=${onClose} onClick=${onClick}>
    <div class="heading"><h2>${title}</h2>${iconButton("close", say("page-close"), onClose)}</div>
    <div class="stack" tabindex="0">${children}</div>
  </dialog>`;
}

/**
 * A button and the sheet that it opens.
 * @param {(open: () => void) => unknown} opener @param {(close: () => void) => unknown} content
 * @param {string} title @param {unknown} [key] A sheet closes when its key changes.
 */
export const withSheet = (opener, title, content, key = title) =>
  html`<${Opener} key=${key} opener=${opener} title=${title} content=${content} />`;

/** @param {{opener(open: () => void): unknown, title: string, content(close: () => void): unknown}} props */
function Opener({ opener, title, content }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return [
    opener(() => setOpen(true)),
    isOpen && html`<${Sheet} title=${title} onClose=${close}>${content(close)}<//>`,
  ];
}

/** @typedef {{label: string, question: string, warning: string, act(): Promise<unknown>, key?: unknown}} Deed */

/** A button for what cannot be undone. @param {Deed} deed @param {(open: () => void) => unknown} [opener] */
export const askFirst = (deed, opener = (open) => button(deed.label, open)) =>
  withSheet(opener, deed.question, (close) => html`<${Question} deed=${deed} close=${close} />`, deed.key);

/** @param {{deed: Deed, close(): void}} props */
function Question({ deed, close }) {
  const { run, busy, problem } = useAttempt();
  const agree = () => run(() => deed.act().then(close));
  return html`
    <p>${deed.warning}</p>
    ${problemLine(problem)}
    <div class="row">
      ${button(say("page-cancel"), close)}${button(deed.label, agree, { kind: "danger", guard: true, off: busy })}
    </div>`;
}
