import { me } from "../lib/api.js";
import { h } from "../lib/dom.js";

let typed = "";

export const typedName = () => typed;

/** Asks for a name, until this browser has one. */
export function nameField() {
  if (me()) return null;
  const oninput = (event) => (typed = event.target.value);
  const input = h("input", {
    value: typed,
    oninput,
    maxlength: 40,
    dir: "auto",
    autocomplete: "nickname",
    placeholder: "Guest",
  });
  return h("label.your-name", h("span", "Your name"), input);
}
