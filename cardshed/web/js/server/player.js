// Who this browser is to the server.

import { Store } from "../lib/store.js";
import { cancelled } from "./http.js";
import { findPlayers, held } from "./tokens.js";

export const me = () => held().current;

class NameQuestion extends Store {
  /** Set while the question is open. @type {(() => void) | null} */
  close = null;
}

export const nameQuestion = new NameQuestion();

// The name was wanted for something on the screen that the player has left.
addEventListener("hashchange", () => nameQuestion.close?.());

/** Makes sure that there is a player, asking for a name if need be. */
export async function signIn() {
  if (me()) return;
  await new Promise((resolve) => {
    nameQuestion.close = () => resolve(null);
    nameQuestion.changed();
    findPlayers().then(() => me() && resolve(null));
  });
  nameQuestion.close = null;
  nameQuestion.changed();
  if (!me()) throw cancelled();
}
