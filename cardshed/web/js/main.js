// Shows the screen that the address names.

import { printDeck } from "./cards/faces.js";
import { h, render } from "./lib/dom.js";
import { currentRoute, routes } from "./lib/routes.js";
import { bar, button, link } from "./lib/widgets.js";
import { game } from "./screens/game.js";
import { home } from "./screens/home.js";
import { setUp } from "./screens/set-up.js";
import { study } from "./screens/study.js";

const screens = new Map(Object.entries({ game, new: setUp, study }));
const app = document.getElementById("app");
let visit;

/** A screen gets the address, a `show` for what it draws, and a signal that aborts when it is left. */
async function open() {
  const isFirst = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const { screen, id, query } = currentRoute();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  render(app, h("main.loading", { "aria-busy": true }, h("p", "Shuffling…")));

  function show(title, ...content) {
    if (signal.aborted) return;
    const hadFocus = app.contains(document.activeElement);
    document.title = title ? `${title} · Cardshed` : "Cardshed";
    render(app, content);
    // When the focused card is played or the round ends, the keyboard goes on from the nearest thing.
    if (hadFocus && !app.contains(document.activeElement))
      focus('.hand [tabindex="0"], .near .places button, .lobby h2');
  }

  try {
    await (screens.get(screen) ?? home)({ id, query, show, signal });
  } catch (problem) {
    const ways = h(".row", link("All games", routes.home), button("Try again", open, { class: "primary" }));
    const panel = h(".panel.stack", h("h2", "This page cannot be opened"), h("p", problem.message), ways);
    show("", bar("Cardshed", null, routes.home), h("main.page", { key: "problem" }, panel));
  }
  if (!isFirst && !signal.aborted) focus("h1");
}

const focus = (selector) => app.querySelector(selector)?.focus({ preventScroll: true });

printDeck();
addEventListener("hashchange", () => (scrollTo(0, 0), open()));
open();
