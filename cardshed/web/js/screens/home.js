// The first screen: start a game, go back to one, or open a replay.

import { card } from "../cards/card.js";
import { games } from "../games/index.js";
import { forgetMe, get, me, post, postOnce, signIn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openGame, routes } from "../lib/routes.js";
import { attempts, button, confirmFirst, link, problemLine } from "../lib/widgets.js";
import { count, roundLabel, seatNames } from "../lib/words.js";
import { showRules } from "../table/rules.js";
import { openSeats } from "../table/status.js";
import { nameField, typedName } from "./name.js";

export function home({ show, signal }) {
  const lists = {
    mine: { title: "Your games", path: "/v1/players/me/games", items: [] },
    public: {
      title: "Public tables",
      path: "/v1/games",
      items: [],
      empty: "None right now. Set one up, and anyone can join.",
    },
  };
  const starting = attempts(draw);
  const loading = attempts(draw);

  async function loadMore(list) {
    const page = await get(`${list.path}?limit=6${list.next ? `&cursor=${list.next}` : ""}`, signal);
    Object.assign(list, { items: [...list.items, ...page.items], next: page.next, isLoaded: true });
  }

  const playNow = (game) =>
    starting.run(async () => {
      await signIn(typedName());
      const seats = ["me", ...Array(games[game].quickSeats - 1).fill("bot:normal")];
      openGame(await postOnce("/v1/games", { game, seats, rounds: null, hints: true }));
    });

  const upload = ({ target }) =>
    loading.run(async () => {
      // The copy outlives the field, which is emptied so that the same file can be chosen again.
      const file = new Blob([await target.files[0].arrayBuffer()]);
      target.value = "";
      await signIn(typedName());
      location.hash = routes.study((await post("/v1/replays", file)).id);
    });

  function changePlayer() {
    confirmFirst(
      "Play under another name?",
      "This browser gives up its seats and its list of games.",
      "Start afresh",
      () => {
        forgetMe();
        lists.mine.items = [];
        draw();
      },
    );
  }

  function offer(game) {
    const { title, tagline, emblem } = games[game];
    return h(
      "section.offer",
      { "aria-label": title },
      h(
        ".emblem",
        { "aria-hidden": true },
        emblem.map((name, index) => card(name, { "--turn": index - 2 })),
      ),
      h("h2", title),
      h("p", tagline),
      button("Play now", () => playNow(game), { class: "primary" }),
      h(
        ".row",
        link("Set up a table", routes.setUp(game)),
        button("Rules", () => showRules(game)),
      ),
    );
  }

  function listing(list) {
    if (!list.items.length && !(list.empty && list.isLoaded)) return null;
    return h(
      "section.stack",
      { "aria-label": list.title },
      h("h2", list.title),
      list.items.length ? h("ul.games", list.items.map(entry)) : h("p.quiet", list.empty),
      list.next && button("Show more", () => loading.run(() => loadMore(list))),
    );
  }

  function draw() {
    const who =
      me() &&
      h("p.who", "Playing as ", h("bdi", me().name), button("Change", changePlayer, { class: "small" }));
    const file = h("input.unseen", { type: "file", accept: ".json,application/json", onchange: upload });
    show(
      "",
      h(
        "main.page.home",
        h(
          "header",
          h("h1", { tabindex: -1 }, "Cardshed"),
          h("p.quiet", "Pull up a chair. Play with friends, or with bots that never peek."),
        ),
        who || nameField(),
        problemLine(starting.problem),
        h(".offers", Object.keys(games).map(offer)),
        h(".lists", Object.values(lists).map(listing)),
        problemLine(loading.problem),
        h("footer.row", h("label.button", file, "Open a replay file"), link("API reference", "/docs")),
      ),
    );
  }

  loading.run(async () => {
    await loadMore(lists.public);
    if (me()) await loadMore(lists.mine);
  });
}

function entry(view) {
  const names = seatNames(view).filter((_, seat) => view.seats[seat].name);
  const isMyTurn = view.turn.includes(view.you);
  return h(
    "li",
    { key: view.id },
    h(
      "a",
      { href: view.imported ? routes.study(view.id) : routes.game(view.id) },
      h(
        "span",
        h("b", games[view.game].title),
        h(
          "small",
          names.map((name) => h("bdi", name)),
        ),
      ),
      h(
        "span.tag",
        { class: isMyTurn && "place" },
        isMyTurn && view.status === "playing" ? "Your turn" : standing(view),
      ),
    ),
  );
}

function standing(view) {
  if (view.imported) return "Replay";
  if (view.status === "finished") return "Finished";
  if (view.status === "abandoned") return "Abandoned";
  if (openSeats(view)) return `${count(openSeats(view), "seat")} open`;
  return view.rounds === 1 ? "Playing" : roundLabel(view);
}
