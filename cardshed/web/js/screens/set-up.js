// Setting up a table: its seats, a style with the house rules behind it, and how the evening runs.

import { html, useState } from "../../vendor/preact.js";
import { about } from "../games/index.js";
import { useAttempt, useLoaded, useTitle } from "../lib/hooks.js";
import { openGame } from "../lib/routes.js";
import { say } from "../lib/words.js";
import * as api from "../server/api.js";
import { signIn } from "../server/player.js";
import { rulesButton } from "../table/rules.js";
import { Form, select, toggle } from "../ui/fields.js";
import { Bar, panel, pending } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";
import { ruleChoices } from "./rule-choices.js";
import { seatChoices } from "./seat-choices.js";

/** @param {Route} route */
export default function SetUpScreen({ id: game }) {
  const { value, problem } = useLoaded(async () => {
    const { quickSeats } = about(game);
    const [rulesets, levels] = await Promise.all([api.rulesets(), api.levels()]);
    return { ruleset: rulesets.find(({ name }) => name === game), levels, quickSeats };
  }, []);
  return value ? html`<${SetUp} ...${value} />` : pending(problem);
}

/** @param {{ruleset: Ruleset, levels: Level[], quickSeats: number}} props */
function SetUp({ ruleset, levels, quickSeats }) {
  const { name: game, title, players } = ruleset;
  const [seats, setSeats] = useState(
    /** @type {Occupant[]} */ (["me", "open", ...Array(quickSeats - 2).fill("bot:normal")]),
  );
  const [rules, setRules] = useState(/** @type {Rules} */ (ruleset.defaults));
  const [settings, setSettings] = useState(FIRST_SETTINGS);
  const { run, problem } = useAttempt();
  useTitle(`${say("page-set-up")} · ${title}`);
  const create = () =>
    run(async () => {
      await signIn();
      openGame(await api.createGame({ game, seats, rules, ...settings }));
    });
  const sizes = [...Array(players.max + 1).keys()].slice(players.min);
  return html`
    <${Bar} title=${title} note=${say("page-set-up")}>${rulesButton(game, rules)}<//>
    <main class="page set-up"><${Form} onSubmit=${create}>
      <div class="groups">
        ${panel(say("page-players"), [
          select(say("page-table-for"), named(sizes, "page-player-count"), seats.length, (size) =>
            setSeats(resized(seats, size)),
          ),
          seatChoices(seats, levels, setSeats, (seat) => say("page-seat", { number: seat + 1 })),
        ])}
        ${panel(say("page-style"), ruleChoices(ruleset, rules, setRules))}
        ${panel(
          say("page-evening"),
          evening(settings, (change) => setSettings({ ...settings, ...change })),
        )}
      </div>
      <footer class="stack">
        ${problemLine(problem)}
        <button class="button primary">${say(seats.includes("open") ? "page-create-and-invite" : "page-deal")}</button>
      </footer>
    <//></main>`;
}

/** When the table shrinks, whoever sets it up keeps a seat. @param {Occupant[]} seats @param {number} length */
function resized(seats, length) {
  const kept = Array.from({ length }, (_, seat) => seats[seat] ?? "bot:normal");
  return seats.indexOf("me") >= length ? kept.with(-1, "me") : kept;
}

/** @template {number | null} Count @param {Count[]} counts @param {string} id @returns {[Count, string][]} */
const named = (counts, id) => counts.map((count) => [count, say(id, { count: count ?? 0 })]);

const FIRST_SETTINGS = {
  rounds: /** @type {number | null} */ (3),
  turn_seconds: /** @type {number | null} */ (null),
  bot_seconds: 1,
  shuffle_seats: false,
  hints: false,
  public: false,
};

/** @param {typeof FIRST_SETTINGS} settings @param {(change: Partial<typeof FIRST_SETTINGS>) => void} set */
const evening = (settings, set) => [
  select(say("page-length"), named([1, 3, 5, 10, 20, null], "page-round-count"), settings.rounds, (rounds) =>
    set({ rounds }),
  ),
  select(
    say("page-clock"),
    named([null, 15, 30, 60, 300, 86400], "page-clock-choice"),
    settings.turn_seconds,
    (turn_seconds) => set({ turn_seconds }),
  ),
  select(
    say("page-bot-pace"),
    named([0, 1, 2, 3], "page-bot-pace-choice"),
    settings.bot_seconds,
    (bot_seconds) => set({ bot_seconds }),
  ),
  toggle(
    say("page-shuffle-seats"),
    settings.shuffle_seats,
    (shuffle_seats) => set({ shuffle_seats }),
    say("page-shuffle-seats-summary"),
  ),
  toggle(say("page-hints"), settings.hints, (hints) => set({ hints }), say("page-hints-summary")),
  toggle(
    say("page-public"),
    settings.public,
    (isPublic) => set({ public: isPublic }),
    say("page-public-summary"),
  ),
];
