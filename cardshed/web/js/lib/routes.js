// Addresses live after the #, which browsers never send, so an invite reaches no log.

/** @param {string} path @param {Record<string, unknown>} query */
function address(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export const routes = {
  home: address(""),
  /** @param {string} game @param {string} [club] */
  setUp: (game, club) => address(`new/${game}`, { club }),
  /** @param {string} id @param {string | null} [invite] */
  game: (id, invite) => address(`game/${id}`, { invite }),
  /** @param {string} id @param {{at: number, seat: number, cards: string | null}} [position] */
  study: (id, position) => address(`study/${id}`, position),
  /** @param {string} id @param {string | null} [invite] */
  tournament: (id, invite) => address(`tournament/${id}`, { invite }),
  /** @param {string} [club] */
  organise: (club) => address("organise/tournament", { club }),
  /** @param {string} id @param {string | null} [invite] */
  bigScreen: (id, invite) => address(`screen/${id}`, { invite }),
  /** @param {string} id @param {string | null} [invite] */
  club: (id, invite) => address(`club/${id}`, { invite }),
  newClub: address("club/new"),
  /** @param {string} [club] */
  games: (club) => address(`games/${club ?? "mine"}`),
  /** @param {string} id */
  player: (id) => address(`player/${id}`),
  /** @param {string} code */
  signIn: (code) => address(`code/${code.replaceAll("-", "")}`),
  /** @param {string} game */
  leaders: (game) => address(`leaders/${game}`),
};

/** Chat apps and keyboards add capitals, invisible marks, escapes and punctuation to a link. None counts.
 * @returns {Route} */
export function currentRoute() {
  const unescaped = new URLSearchParams(`hash=${location.hash.replaceAll("&", "%26")}`).get("hash") ?? "";
  const text = unescaped
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();
  const path = /^#\/?code\//.test(text) ? text.replace(/[\s-]/g, "") : text;
  const [, screen = "", id = ""] = path.match(/^#\/?(\w+)\/(\w+)/) ?? [];
  const query = Object.fromEntries([...text.matchAll(/(\w+)=([a-z\d]+)/g)].map(([, ...pair]) => pair));
  return { screen, id, query };
}

/** @type {View | null} */
let handedOver = null;

/** Goes to a game that was just created, so that it is seen from its deal on, however quick the bots are.
 * @param {View} view */
export function openGame(view) {
  handedOver = view;
  location.hash = routes.game(view.id);
}

/** @param {string} id */
export function takeOpened(id) {
  const view = handedOver?.id === id ? handedOver : null;
  handedOver = null;
  return view;
}
