// Handing on a link: by the phone's share sheet, the clipboard or a QR code.

import { html, useRef, useState } from "../../vendor/preact.js";
import { useLoaded, useRecent } from "../lib/hooks.js";
import { say } from "../lib/words.js";
import { qrCode } from "../server/api.js";
import { Button } from "./buttons.js";
import { icon } from "./icons.js";
import { problemLine } from "./problem.js";

/** The address to hand on. The server sees a short one, and so can give it a preview. An invite stays after the #.
 * @param {string} hash */
export function addressOf(hash) {
  const [, screen, id, query] = hash.match(/^#\/(game|tournament|study)\/(\w+)(?:\?(.+))?$/) ?? [];
  const rest = query ? (screen === "study" ? "?" : "#") + query : "";
  const isShort = screen === "study" ? query : screen;
  return new URL(
    isShort ? `${screen === "tournament" ? "t" : "g"}/${id}${rest}` : `./${hash}`,
    document.baseURI,
  ).href;
}

/** @param {{label: string, hash: string}} props */
export const ShareField = ({ label, hash }) =>
  html`<${CopyField} label=${label} text=${addressOf(hash)} isLink />`;

/** @param {{label: string, text: string, isLink?: boolean}} props */
export function CopyField({ label, text, isLink }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copies, setCopies] = useState(0);
  const isCopied = useRecent(2000, copies) && copies > 0;
  const select = () => input.current?.select();
  // Over plain HTTP there is no clipboard API, but a selection can still be copied.
  const copy = async () => {
    select();
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    setCopies(copies + 1);
  };
  const share = () => navigator.share({ url: text }).catch(() => {}); // closing the share sheet rejects
  const [deed, onPress] =
    isLink && "share" in navigator ? [say("page-share"), share] : [say("page-copy"), copy];
  return html`<div class="share">
    <label class="text"><span>${label}</span><input ref=${input} readonly value=${text} onFocus=${select} /></label>
    <${Button} aria-label="${deed}: ${label}" onPress=${onPress}>${isCopied && icon("check")}${deed}<//>
  </div>`;
}

/** @param {{hash: string}} props */
export function QrCode({ hash }) {
  const { value, problem } = useLoaded((signal) => qrCode(addressOf(hash), signal), [hash]);
  return [value && html`<img class="qr" src=${value} alt=${say("page-qr")} />`, problemLine(problem)];
}
