// A sandbox without allow-same-origin gets no module unless CORS allows it. This plain script says why it is empty.

document.querySelector("script[type=module]")?.addEventListener("error", () => {
  if (origin !== "null") return;
  const textContent = `This frame's sandbox needs allow-same-origin. The game is at ${location.href}`;
  const note = Object.assign(document.createElement("p"), { textContent });
  note.style.overflowWrap = "anywhere";
  document.body.prepend(note);
});
