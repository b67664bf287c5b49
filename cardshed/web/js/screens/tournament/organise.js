// Setting up a tournament. What most evenings leave as it is, is folded away.

import { html } from "../../../vendor/preact.js";
import { isKnown } from "../../games/index.js";
import { useDraft } from "../../lib/drafts.js";
import { useAttempt, useLoaded, useTitle } from "../../lib/hooks.js";
import { routes } from "../../lib/routes.js";
import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { getClub } from "../../server/clubs.js";
import { signIn } from "../../server/player.js";
import { createTournament, enter } from "../../server/tournaments.js";
import { rulesButton } from "../../table/rules.js";
import { Form, select, textField, toggle } from "../../ui/fields.js";
import { Bar, pending } from "../../ui/page.js";
import { problemLine } from "../../ui/problem.js";
import { inForce, ruleChoices } from "../rule-choices.js";
import { accept } from "./following.js";
import { duration } from "./status.js";

const [HOUR, DAY] = [3600, 86_400];
/** @type {Tournament["format"][]} */
const FORMATS = ["swiss", "rotation", "knockout"];
const STAGES = [null, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20];
const CLOCKS = [15, 30, 60, 120, 300, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const PAUSES = [15, 30, 60, 300, 600, HOUR, DAY, 7 * DAY, null];

const FIRST_CHOICES = {
  name: "",
  game: "",
  format: FORMATS[0],
  plays: true,
  seats: 4,
  stages: /** @type {number | null} */ (null),
  rounds: 1,
  turn_seconds: 30,
  /** The last table's result stays for ten seconds, and then there is time to read the standings. */
  pause_seconds: /** @type {number | null} */ (30),
  /** In this device's time zone. */
  start: "",
  public: false,
  /** By game. */
  rules: /** @type {Record<string, Rules>} */ ({}),
};

/** @typedef {typeof FIRST_CHOICES} Choices */

/** @param {Route} route */
export default function OrganiseScreen({ query }) {
  const { value, problem } = useLoaded(async (signal) => {
    const [rulesets, club] = await Promise.all([
      api.rulesets(),
      query.club ? getClub(query.club, signal) : null,
    ]);
    return { rulesets: rulesets.filter(({ name }) => isKnown({ game: name })), club };
  }, []);
  return value ? html`<${Organise} ...${value} />` : pending(problem);
}

/** @param {{rulesets: Ruleset[], club: Api["Club"] | null}} props */
function Organise({ rulesets, club }) {
  const [choices, change] = useDraft(routes.organise(club?.id), FIRST_CHOICES);
  const { name, plays, start, format, ...settings } = choices;
  const ruleset = rulesets.find(({ name }) => name === choices.game) ?? rulesets[0];
  const game = ruleset.name;
  const rules = choices.rules[game] ?? ruleset.defaults;
  const seats = Math.min(choices.seats, ruleset.players.max);
  const usualName = say("page-tournament-usual-name", { game: ruleset.title });
  const { run, problem } = useAttempt();
  useTitle(say("page-tournament-set-up"));

  async function create() {
    await signIn();
    const { id } = await createTournament({
      ...settings,
      name: name.trim() || usualName,
      game,
      format,
      seats,
      stages: format === "knockout" ? null : settings.stages,
      rules: inForce(ruleset, rules, seats),
      bot_seconds: 1,
      starts_at: start ? new Date(start).toISOString() : null,
      club: club?.id,
    }).then(accept);
    // It exists now, so a second try would make another. Its own screen offers entry too.
    if (plays) await enter(id, {}).then(accept, () => {});
    location.replace(routes.tournament(id));
  }

  const note = club && say("page-tournament-in-club", { club: isolated(club.name) });
  const sizes = [...Array(ruleset.players.max + 1).keys()].slice(2);
  return html`
    <${Bar} title=${say("page-tournament-set-up")} note=${note}>${rulesButton(game, inForce(ruleset, rules, seats))}<//>
    <main class="page narrow set-up organise"><${Form} onSubmit=${() => run(create)}>
      <div class="panel">
        ${textField(say("page-tournament-name"), name, (name) => change({ name }), { placeholder: usualName })}
        ${select(
          say("page-tournament-game"),
          rulesets.map(({ name, title }) => [name, title]),
          game,
          (game) => change({ game }),
        )}
        ${select(
          say("page-tournament-format"),
          FORMATS.map((format) => [format, say("page-tournament-format-name", { format })]),
          format,
          (format) => change({ format }),
        )}
        <small>${say("page-tournament-format-summary", { format })}</small>
        ${toggle(say("page-tournament-i-play"), plays, (plays) => change({ plays }))}
      </div>
      <div class="panel folds">
        <details>
          <summary>${say("page-tournament-more")}</summary>${moreChoices({ ...choices, seats }, change, sizes)}
        </details>
        <details>
          <summary>${say("page-rules")}</summary>
          ${ruleChoices(ruleset, rules, (chosen) => change({ rules: { ...choices.rules, [game]: chosen } }), seats)}
        </details>
      </div>
      <footer class="stack">
        ${problemLine(problem)}
        <button class="button primary">${say("page-create-and-invite")}</button>
      </footer>
    <//></main>`;
}

/** @param {Choices} choices @param {(changes: Partial<Choices>) => void} change @param {number[]} sizes */
function moreChoices(choices, change, sizes) {
  /** @template {keyof Choices} Name @param {string} label @param {Name} name @param {Choices[Name][]} values
   * @param {(value: Choices[Name]) => string} word */
  const choice = (label, name, values, word) =>
    select(
      label,
      values.map((value) => [value, word(value)]),
      choices[name],
      (value) => change({ [name]: value }),
    );
  return [
    choice(say("page-tournament-seats"), "seats", sizes, (count) => say("page-player-count", { count })),
    choices.format !== "knockout" &&
      choice(say("page-tournament-stages"), "stages", STAGES, (count) =>
        count ? String(count) : say("page-tournament-enough-stages"),
      ),
    choice(say("page-tournament-rounds"), "rounds", [1, 2, 3, 5, 10], (count) =>
      say("page-round-count", { count }),
    ),
    choice(say("page-clock"), "turn_seconds", CLOCKS, duration),
    choice(say("page-tournament-between"), "pause_seconds", PAUSES, (seconds) =>
      seconds ? duration(seconds) : say("page-tournament-until-i-say"),
    ),
    textField(say("page-tournament-starts-at"), choices.start, (start) => change({ start }), {
      type: "datetime-local",
    }),
    html`<small>${say("page-tournament-starts-at-summary")}</small>`,
    toggle(
      say("page-public"),
      choices.public,
      (isOn) => change({ public: isOn }),
      say("page-tournament-public-summary"),
    ),
  ];
}
