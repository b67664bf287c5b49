// Setting up a table: its seats, a style with the house rules behind it, and how the evening runs.

import { html } from "../../vendor/preact.js";
import { about } from "../games/index.js";
import { useDraft } from "../lib/drafts.js";
import { useAttempt, useLoaded, useTitle } from "../lib/hooks.js";
import { openGame, routes } from "../lib/routes.js";
import { isolated, say } from "../lib/words.js";
import * as api from "../server/api.js";
import { getClub } from "../server/clubs.js";
import { signIn } from "../server/player.js";
import { rulesButton } from "../table/rules.js";
import { Form, select, toggle } from "../ui/fields.js";
import { Bar, panel, pending } from "../ui/page.js";
import { problemLine } from "../ui/problem.js";
import { inForce, ruleChoices } from "./rule-choices.js";
import { seatChoices } from "./seat-choices.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const CLOCKS = [null, 15, 30, 60, 300, HOUR, 12 * HOUR, ...[1, 2, 3, 7, 14].map((days) => days * DAY)];

/** @param {Route} route */
export default function SetUpScreen({ id: game, query }) {
  const { value, problem } = useLoaded(async (signal) => {
    const { quickSeats } = about(game);
    const [rulesets, levels, club] = await Promise.all([
      api.rulesets(),
      api.levels(),
      query.club ? getClub(query.club, signal) : undefined,
    ]);
    return { ruleset: rulesets.find(({ name }) => name === game), levels, quickSeats, club };
  }, []);
  return value ? html`<${SetUp} ...${value} />` : pending(problem);
}

/** @param {{ruleset: Ruleset, levels: Level[], quickSeats: number, club?: Api["Club"]}} props */
function SetUp({ ruleset, levels, quickSeats, club }) {
  const { name: game, title, players } = ruleset;
  const filler = club ? "open" : "bot:normal";
  const [{ seats, rules: chosen, ...settings }, change] = useDraft(routes.setUp(game, club?.id), {
    seats: resized(["me", "open"], quickSeats, filler),
    rules: /** @type {Rules} */ (ruleset.defaults),
    ...FIRST_SETTINGS,
  });
  const setSeats = (/** @type {Occupant[]} */ seats) => change({ seats });
  const rules = inForce(ruleset, chosen, seats.length);
  const { run, problem } = useAttempt();
  useTitle(`${say("page-set-up")} · ${title}`);
  const create = () =>
    run(async () => {
      await signIn();
      openGame(await api.createGame({ game, seats, rules, club: club?.id, ...settings }));
    });
  const note = club ? say("page-set-up-in-club", { club: isolated(club.name) }) : say("page-set-up");
  const whileOpen = club ? "page-open-to-club" : "page-create-and-invite";
  const sizes = [...Array(players.max + 1).keys()].slice(players.min);
  return html`
    <${Bar} title=${title} note=${note}>${rulesButton(game, rules)}<//>
    <main class="page set-up"><${Form} onSubmit=${create}>
      <div class="groups">
        ${panel(say("page-players"), [
          select(say("page-table-for"), named(sizes, "page-player-count"), seats.length, (size) =>
            setSeats(resized(seats, size, filler)),
          ),
          seatChoices(seats, levels, setSeats, (seat) => say("page-seat", { number: seat + 1 })),
        ])}
        ${panel(
          say("page-style"),
          ruleChoices(ruleset, chosen, (rules) => change({ rules }), seats.length),
        )}
        ${panel(say("page-evening"), evening(settings, change))}
      </div>
      <footer class="stack">
        ${problemLine(problem)}
        <button class="button primary">${say(seats.includes("open") ? whileOpen : "page-deal")}</button>
      </footer>
    <//></main>`;
}

/** When the table shrinks, whoever sets it up keeps a seat. @param {Occupant[]} seats @param {number} length
 * @param {Occupant} filler Who gets the seats that are added. */
function resized(seats, length, filler) {
  const kept = Array.from({ length }, (_, seat) => seats[seat] ?? filler);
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
    named(CLOCKS, "page-clock-choice"),
    settings.turn_seconds,
    (turn_seconds) => set({ turn_seconds }),
    (settings.turn_seconds ?? 0) >= HOUR ? say("page-slow-summary") : "",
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
