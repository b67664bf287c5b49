import { html } from "../../vendor/preact.js";
import { useRecent } from "../lib/hooks.js";
import { icon } from "./icons.js";

const DOUBLE_TAP = 450;

/** @param {unknown[]} names Those that are not text are left out. */
export const classes = (...names) => names.filter((name) => name && typeof name === "string").join(" ");

/**
 * A button that is off stays focusable, so the keyboard keeps its place from turn to turn.
 * One with a `guard` takes no tap for a moment after it appears or the guard changes: that tap was meant
 * for what stood there before.
 * @param {{onPress(): void, off?: boolean, guard?: unknown, kind?: unknown, base?: string}} props
 */
export function Button({ onPress, off, guard, kind, base = "button", ...props }) {
  const isDeaf = useRecent(guard === undefined ? 0 : DOUBLE_TAP, guard) || Boolean(off);
  return html`<button type="button" class=${classes(base, kind, off && "off")} aria-disabled=${isDeaf}
    onClick=${() => isDeaf || onPress()} ...${props} />`;
}

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} onPress
 * @param {{off?: boolean, kind?: unknown}} props */
export const iconButton = (name, label, onPress, { off, kind } = {}) =>
  html`<${Button} kind=${classes("round", kind)} aria-label=${label} title=${label} off=${off}
    onPress=${onPress}>${icon(name)}<//>`;

/** @param {string} label @param {() => void} onPress
 * @param {{off?: boolean, guard?: unknown, kind?: unknown, key?: string}} [props] */
export const button = (label, onPress, props) => html`<${Button} onPress=${onPress} ...${props}>${label}<//>`;

/** @param {string} label @param {string} href */
export const link = (label, href) => html`<a class="button" href=${href}>${label}</a>`;
