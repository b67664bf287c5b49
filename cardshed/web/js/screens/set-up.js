// Setting up a table: seats, the length of the match and house rules.

import { games } from "../games/index.js";
import { Problem, catalogue, postOnce, signIn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openGame, routes } from "../lib/routes.js";
import { attempts, bar, form, problemLine, select, toggle } from "../lib/widgets.js";
import { count } from "../lib/words.js";
import { optionTitle, rulesButton } from "../table/rules.js";
import { nameField, typedName } from "./name.js";
import { seatChoices } from "./seat-choices.js";

const ROUNDS = [
  ...[1, 3, 5, 10, 20].map((rounds) => [rounds, count(rounds, "round")]),
  [null, "Until we stop"],
];
const CLOCKS = [
  [null, "No clock"],
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [86400, "1 day"],
];

export async function setUp({ id: game, show }) {
  const [rulesets, bots] = await Promise.all([catalogue("rulesets"), catalogue("bots")]);
  const ruleset = rulesets.find(({ name }) => name === game);
  if (!ruleset) throw new Problem({ detail: "there is no such game" });
  const table = {
    game,
    seats: ["me", "open", ...Array(games[game].quickSeats - 2).fill("bot:normal")],
    rules: Object.fromEntries(ruleset.options.map((option) => [option.name, option.default])),
    rounds: 3,
    turn_seconds: null,
    hints: false,
    public: false,
  };
  const creating = attempts(draw);
  const setter = (settings, name) => (value) => ((settings[name] = value), draw());

  const create = () =>
    creating.run(async () => {
      await signIn(typedName());
      openGame(await postOnce("/v1/games", table));
    });

  function players() {
    const { min, max } = ruleset.players;
    const sizes = Array.from({ length: max - min + 1 }, (_, more) => [
      min + more,
      count(min + more, "player"),
    ]);
    const resize = (length) =>
      setter(table, "seats")(Array.from({ length }, (_, seat) => table.seats[seat] ?? "bot:normal"));
    return [select("Table for", sizes, table.seats.length, resize), seatChoices(table.seats, bots, draw)];
  }

  const match = () => [
    select("Length", ROUNDS, table.rounds, setter(table, "rounds")),
    select("Time per move", CLOCKS, table.turn_seconds, setter(table, "turn_seconds")),
    toggle("Hints", "Any player can ask what the best move is.", table.hints, setter(table, "hints")),
    toggle("Public", "Listed on the first page, for anyone to join.", table.public, setter(table, "public")),
  ];

  function houseRule({ name, choices, summary }) {
    const [title, value, set] = [optionTitle(game, name), table.rules[name], setter(table.rules, name)];
    const off = choices.find((choice) => !choice);
    if (off !== undefined)
      return toggle(title, summary, Boolean(value), (on) => set(on ? choices.find(Boolean) : off));
    return select(
      [title, h("small", summary)],
      choices.map((choice) => [choice, choice]),
      value,
      set,
    );
  }

  function draw() {
    const group = (title, fields) => h("fieldset.panel", h("legend", title), fields);
    const groups = [
      group("Players", players()),
      group("Match", match()),
      group("House rules", ruleset.options.map(houseRule)),
    ];
    const label = table.seats.includes("open") ? "Create and invite" : "Deal";
    show(
      `Set up ${ruleset.title}`,
      bar(ruleset.title, "Set up a table", routes.home, rulesButton(game)),
      h(
        "main.page.set-up",
        form(
          create,
          nameField(),
          h(".groups", groups),
          problemLine(creating.problem),
          h("button.button.primary", label),
        ),
      ),
    );
  }

  draw();
}
