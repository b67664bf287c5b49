export const title = "Vändtia";
export const tagline = "page-vandtia-tagline";
export const emblem = ["2C", "10S", "10D", "10C", "10H"];
export const quickSeats = 3;

export const drawing = () => import("./drawing.js");
export const rules = () => import("./rules.js");
