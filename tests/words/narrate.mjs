// Runs the page's own narration without a browser. It reads {catalogues, examples} and prints each language's sentences.

import { readFileSync } from "node:fs";

const { catalogues, examples } = JSON.parse(readFileSync(0, "utf8"));

// The little of a browser that these modules touch.
const navigator = { languages: ["en"] };
Object.defineProperty(globalThis, "navigator", { value: navigator });
globalThis.addEventListener = () => {};
globalThis.document = { documentElement: { hasAttribute: () => false } };
globalThis.fetch = async (path) =>
  path.endsWith(".json")
    ? Response.json(Object.keys(catalogues).map((code) => ({ code })))
    : new Response(catalogues[path.match(/(\w+)\.ftl$/)[1]]);

const { loadWords } = await import("../../cardshed/web/js/lib/words.js");
const { narrate } = await import("../../cardshed/web/js/table/narrate.js");

const sentences = {};
for (const language of Object.keys(catalogues)) {
  navigator.languages = [language];
  await loadWords();
  sentences[language] = examples.map(narrate);
}
console.log(JSON.stringify(sentences));
