import { html } from "../../vendor/preact.js";
import { classes } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

const letters = new Intl.Segmenter();

/** A bot's face, or the first letter of a name: a flag or a family is one letter.
 * @param {{name: string | null, bot: string | null}} who @param {number} seat */
export function avatar({ name, bot }, seat) {
  const face = bot
    ? icon("bot")
    : name
      ? letters.segment(name).containing(0)?.segment.toUpperCase()
      : icon("plus");
  return html`<span class=${classes("avatar", !name && "empty")} style=${{ "--hue": 20 + seat * 137 }} aria-hidden="true">${face}</span>`;
}
