// Whether the deal was the one that the server promised before the round.

import { h } from "../lib/dom.js";
import { sha256 } from "../lib/sha256.js";

/** `check` is the server's verdict on all finished rounds, once it has come. */
export function fairness({ seed, commitment }, check) {
  const finding = (holds, text) => h("p.finding", { class: holds ? "holds" : "fails" }, text);
  if (!seed) {
    return [
      h("p", "These cards were chosen, not shuffled, so there is no deal to check."),
      verdict(check, finding, "Every move"),
    ];
  }
  const isKept = sha256(seed) === commitment;
  const hashes = h(
    "dl",
    h("dt", "Promised before the deal"),
    h("dd", commitment),
    h("dt", "Seed, revealed after it"),
    h("dd", seed),
  );
  return [
    finding(
      isKept,
      `This browser checked: the seed ${isKept ? "matches" : "does not match"} the promise made before the deal.`,
    ),
    verdict(check, finding, "The shuffle and every move"),
    h("details", h("summary", "Seed and SHA-256"), hashes),
  ];
}

function verdict(check, finding, subject) {
  if (!check) return h("p.quiet", "The server is checking the moves…");
  if (check.refused) return h("p.quiet", `The server did not check the moves. ${check.refused}`);
  if (!check.valid) return finding(false, `The server’s check failed: ${check.problem}`);
  return finding(true, `${subject} came out the same when the server played the game again.`);
}
