// What was chosen in a form outlasts a reload, and a visit to another screen.

import { useState } from "../../vendor/preact.js";
import { ofThisServer } from "./storage.js";

/** On another evening, a choice that was forgotten, such as a public table, would come as a surprise. */
const KEPT_FOR = 3_600_000;

/** @type {ReturnType<typeof ofThisServer<Record<string, {at: number, choices: object}>>>} */
const drafts = ofThisServer("drafts");

const fresh = () =>
  Object.fromEntries(Object.entries(drafts.get() ?? {}).filter(([, { at }]) => Date.now() - at < KEPT_FOR));

/** @template {object} Choices @param {string} form @param {Choices} first
 * @returns {[Choices, (changes: Partial<Choices>) => void]} */
export function useDraft(form, first) {
  const [choices, setChoices] = useState(() => ({ ...first, ...fresh()[form]?.choices }));
  const change = (/** @type {Partial<Choices>} */ changes) => {
    const changed = { ...choices, ...changes };
    setChoices(changed);
    drafts.set({ ...fresh(), [form]: { at: Date.now(), choices: changed } });
  };
  return [choices, change];
}
