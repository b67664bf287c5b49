// What a view says about the table as a whole.

import { me } from "../lib/api.js";

export const isHost = (view) => view.host === me()?.id;

export const isOver = (view) => view.status === "finished" || view.status === "abandoned";

export const openSeats = (view) => (isOver(view) ? 0 : view.seats.filter(({ name }) => !name).length);
