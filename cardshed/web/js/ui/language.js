import { useAttempt } from "../lib/hooks.js";
import { remember } from "../lib/storage.js";
import { language, languages, loadWords, say } from "../lib/words.js";
import { select } from "./fields.js";
import { problemLine } from "./problem.js";

export function LanguageChoice() {
  const { run, problem } = useAttempt();
  /** @param {string} code */
  const choose = (code) => {
    remember("language", code);
    run(loadWords);
  };
  return [
    select(
      say("page-language"),
      languages.map(({ code, name }) => [code, name]),
      language,
      choose,
    ),
    problemLine(problem),
  ];
}
