// The catalogue of sentences, in the player's language.

import { FluentBundle, FluentResource } from "../../vendor/fluent.js";
import { memory, recall } from "./storage.js";

/** @type {{code: string, name: string}[]} */
export let languages = [];
export let language = "en";
let bundle = new FluentBundle(language);
/** The folders that words are fetched from. Most words are not needed before the first card, and come later. */
const folders = new Set([""]);
let hasAll = false;

/** Speaks the language that the player has chosen, or else the first of the browser's, or else the document's. */
export async function loadWords() {
  if (!languages.length) languages = await (await fetchWords("languages.json")).json();
  const asked = [recall("language"), ...navigator.languages.map(languageOf), document.documentElement.lang];
  const code = asked.find((wish) => languages.some(({ code }) => code === wish)) ?? "en";
  const sources = [];
  for (const folder of folders) sources.push(await (await fetchWords(`${folder}${code}.ftl`)).text());
  bundle = new FluentBundle(code, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  document.documentElement.lang = language = code;
  hasAll = sources.length > 1;
  memory.changed();
}

/** A part of the page's code that comes after the first card, together with the rest of the words.
 * @template Module @param {Promise<Module>} module */
export async function withAllWords(module) {
  folders.add("later/");
  return (await Promise.all([module, hasAll || loadWords()]))[0];
}

/** Every Norwegian reads Bokmål. @param {string} tag */
const languageOf = (tag) => tag.split("-")[0].replace(/^n[on]$/, "nb");

/** @param {string} name */
async function fetchWords(name) {
  const response = await fetch(`web/words/${name}`, { signal: AbortSignal.timeout(15_000) });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} id */
export const has = (id) => bundle.hasMessage(id);

/** @param {string} id @param {Words} [params] */
export function say(id, params) {
  const pattern = bundle.getMessage(id)?.value;
  /** @type {Error[]} */
  const faults = [];
  const sentence = pattern ? bundle.formatPattern(pattern, params, faults) : id;
  if (!pattern || faults.length) console.error(`The message ${id} cannot be worded. ${faults}`);
  return sentence;
}

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat(language).format(words);

/** Points gained or lost: +2, −1. @param {number} points */
export const signed = (points) => points.toLocaleString(language, { signDisplay: "exceptZero" });

/** Keeps someone's right-to-left text from reordering the sentence around it. @param {string} text */
export const isolated = (text) => (/[^\p{Script=Latin}\d ]/u.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string} time */
export const dateOf = (time) => new Date(time).toLocaleDateString(language, { dateStyle: "medium" });
