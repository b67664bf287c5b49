import { html } from "../../vendor/preact.js";
import { say } from "../lib/words.js";
import { iconButton } from "./buttons.js";

/** News that stays until it is closed, and covers nothing.
 * @param {string} text @param {unknown} action @param {() => void} close */
export const banner = (text, action, close) =>
  html`<aside class="banner" aria-label=${text}>
    <div><p role="status">${text}</p>${action}</div>
    ${iconButton("close", say("page-dismiss"), close)}
  </aside>`;
