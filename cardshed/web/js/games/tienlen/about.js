export const title = "Tiến Lên";
export const tagline = "page-tienlen-tagline";
export const emblem = ["10S", "JD", "QC", "KH", "AS"];
export const quickSeats = 4;

export const drawing = () => import("./drawing.js");
export const rules = () => import("./rules.js");
