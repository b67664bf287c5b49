import { html } from "../../vendor/preact.js";

/** @typedef {{currentTarget: HTMLInputElement}} Typed */

/** @template Value @param {string} label @param {[Value, string][]} choices Each value with its label.
 * @param {Value} chosen @param {(value: Value) => void} choose @param {string} [note] */
export function select(label, choices, chosen, choose, note) {
  const onChange = (/** @type {Typed} */ event) => choose(choices[Number(event.currentTarget.value)][0]);
  return html`<label class="field choice">
    <span>${label}${note && html`<small>${note}</small>`}</span>
    <select value=${choices.findIndex(([value]) => value === chosen)} onChange=${onChange}>
      ${choices.map(([, text], index) => html`<option value=${index}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} choose @param {string} [note] */
export const toggle = (label, checked, choose, note, disabled = false) =>
  html`<label class="field">
    <span>${label}${note && html`<small>${note}</small>`}</span>
    <input type="checkbox" role="switch" checked=${checked} disabled=${disabled}
      onChange=${(/** @type {Typed} */ event) => choose(event.currentTarget.checked)} />
  </label>`;

/** There is no `maxlength`: it would cut an emoji in half, where the server names the limit.
 * @param {string} label @param {string} value @param {(text: string) => void} change @param {object} [props] */
export const textField = (label, value, change, props) =>
  html`<label class="text">
    <span>${label}</span>
    <input value=${value} dir="auto" ...${props}
      onInput=${(/** @type {Typed} */ event) => change(event.currentTarget.value)} />
  </label>`;

/** @param {{onSubmit(): void, class?: string}} props */
export function Form({ onSubmit, ...props }) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return html`<form class="stack" onSubmit=${submit} ...${props} />`;
}
