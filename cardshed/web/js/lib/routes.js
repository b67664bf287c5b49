// Addresses live after the #, which browsers never send, so an invite reaches no log.

const address = (path, query = {}) => {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
};

export const routes = {
  home: address(""),
  setUp: (game) => address(`new/${game}`),
  game: (id, invite) => address(`game/${id}`, { invite }),
  study: (id, position) => address(`study/${id}`, position),
};

export function currentRoute() {
  const [path, query] = location.hash.slice(2).split("?");
  const [screen, id = ""] = path.split("/");
  return { screen, id: encodeURIComponent(id), query: new URLSearchParams(query) };
}

let handedOver = null;

/** Goes to a game that was just created, so that it is seen from its deal on, however quick the bots are. */
export function openGame(view) {
  handedOver = view;
  location.hash = routes.game(view.id);
}

export function takeOpened(id) {
  const view = handedOver?.id === id ? handedOver : null;
  handedOver = null;
  return view;
}
