// One drawing per game. Nothing outside these folders knows a game by name.
//
// A game gives its `title`, `tagline`, `emblem`, `quickSeats` and `rules`; what its events do (`sort`,
// `evolve`, `startsMove`, `conceal`), how they are shown (`beats`, `flights`) and told (`narrate`,
// `describe`, `prompt`); and its parts of the table (`middle`, `farSeat`, `nearSeat`, `tag`, `actions`,
// `choosable`, `isTurnTaking`).

import * as tienlenAbout from "./tienlen/about.js";
import * as tienlenDrawing from "./tienlen/drawing.js";
import * as tienlenEvents from "./tienlen/events.js";
import * as vandtiaAbout from "./vandtia/about.js";
import * as vandtiaDrawing from "./vandtia/drawing.js";
import * as vandtiaEvents from "./vandtia/events.js";

export const games = {
  tienlen: { ...tienlenAbout, ...tienlenDrawing, ...tienlenEvents },
  vandtia: { ...vandtiaAbout, ...vandtiaDrawing, ...vandtiaEvents },
};
