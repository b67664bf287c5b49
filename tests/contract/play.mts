// Plays both games to the end on the types that openapi-typescript has made: node play.mjs URL
import createClient from "openapi-fetch";
import type { NewGame, Problem, paths, View } from "../../cardshed/web/api.js";

function answer<Data>(reply: { data?: Data; error?: Problem }): Data {
  if (reply.data === undefined) throw new Error(`${reply.error?.code}: ${reply.error?.detail}`);
  return reply.data;
}

function leftOnTable(view: View): string[] | undefined {
  return view.game === "tienlen" ? view.table?.to_beat?.cards : view.table?.pile;
}

const baseUrl = process.argv[2];
const player = answer(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "North" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${player.token}` } });

const games: NewGame[] = [
  { game: "tienlen", seats: ["me", "bot:greedy"], rules: { pass_locks_out: true, hand_size: 13 } },
  { game: "vandtia", seats: ["me", "bot:greedy"], rules: { stacking: false } },
];

for (const body of games) {
  const path = { id: answer(await api.POST("/v1/games", { body })).id };
  const params = { path, query: { wait: 60 } };
  let view: View = answer(await api.GET("/v1/games/{id}", { params }));
  while (view.status !== "finished") {
    const move = view.moves.find((one) => one.type === "ready") ?? view.moves[0];
    if (!move) throw new Error(`no move on ${leftOnTable(view)}`);
    view = answer(await api.POST("/v1/games/{id}/moves", { params, body: move }));
  }
  const last = { path, query: { after: view.version - 20 } };
  for (const event of answer(await api.GET("/v1/games/{id}/events", { params: last })).items) {
    if (event.type === "round_ended") console.log(view.game, view.status, event.places.length);
  }
}
