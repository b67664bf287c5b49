// Shows the real game and Study screens what a server would send, and reads what they draw.
// It resolves to a function that takes a script from script.py. The tab is of no other use afterwards.
async () => {
  const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
  const { html, render } = await load("vendor/preact");
  const { change } = await load("js/server/tokens");
  const { remember } = await load("js/lib/storage");
  const { withAllWords } = await load("js/lib/words");
  const api = await load("js/server/api");
  const Game = (await load("js/screens/game/game")).default;
  const Study = (await withAllWords(load("js/screens/study/study"))).default;
  const tournamentParts = () => withAllWords(load("js/screens/tournament/at-table"));
  const theirStyles = new Promise((resolve) => document.head.addEventListener("load", resolve, true));
  await Promise.all([api.levels(), api.rulesets(), tournamentParts(), theirStyles]);
  const app = document.getElementById("app");
  render(null, app);
  app.style.display = "none"; // layout would take most of the time, and is checked by the tours

  // Time stands still. The pace is so quick that only the pacer's pauses are shorter than a millisecond.
  const [BEAT, GUARD] = [0.999, 500];
  const [timers, later, clear] = [new Map(), setTimeout, clearTimeout];
  let lastTimer = 0;
  remember("pace", 0.0001);
  performance.now = () => 0;
  setTimeout = (action, delay) => (delay ? (timers.set(--lastTimer, [action, delay]), lastTimer) : later(action));
  clearTimeout = (id) => timers.delete(id) || clear(id);
  const due = (most) => [...timers].filter(([, [, delay]]) => delay <= most);
  const runTimers = (most) => due(most).forEach(([id, [action]]) => timers.delete(id) && action());

  let reading = 0;
  for (const name of ["json", "text", "arrayBuffer"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      reading++;
      return read.call(this).finally(() => reading--);
    };
  }
  const { port1, port2 } = new MessageChannel();
  const tick = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
  async function until(holds = () => true) {
    const end = Date.now() + 30_000;
    do {
      await tick();
      if (Date.now() > end) throw new Error(`The page is stuck at: ${app.innerText}`);
    } while (reading || !holds());
  }

  const server = { view: null, replay: "", isMember: false, stream: null, sent: [] };
  const refusal = () => Response.json({ code: "forbidden", detail: "Not now." }, { status: 403 });
  const fetchFile = fetch;
  fetch = async (request, options) => {
    const [, path] = (request.url ?? "").split(/\/v1\/|\/web\/(?=qr)/);
    if (!path) return fetchFile(request, options);
    if (path === "qr.svg") return new Response("<svg/>");
    // Every command is noted and refused, so that the next button finds the same table.
    if (request.method !== "GET") return server.sent.push([request.method, path, request]), refusal();
    // The tournament says that this is everyone's table, so the table alone decides who may sit.
    if (/^tournaments\/\w+$/.test(path))
      return Response.json({ id: server.view.tournament, your_game: server.view.id, you: null, waits_for: "tables", tables_playing: 1 });
    if (path.startsWith("tournaments/")) return new Response(new ReadableStream());
    if (path.includes("/stream")) return new Response(new ReadableStream({ start: (line) => (server.stream = line) }));
    if (path.endsWith("/replay")) return new Response(server.replay);
    if (/^games\/\w+$/.test(path)) return Response.json(server.view);
    return Response.json({ items: path.includes("me/clubs") && server.isMember ? [{ id: "club" }] : [] });
  };

  const all = (selector, root = app) => [...root.querySelectorAll(selector)];
  const text = (selector, root = app) => root.querySelector(selector)?.textContent.replace(/[\u2068\u2069]/g, "").trim() ?? "";
  const main = () => app.querySelector("main")?.dataset ?? {};

  function plate(seat) {
    const hand = seat.querySelector('[data-spot^="hand "]');
    return {
      seat: Number(hand.dataset.spot.slice(5)),
      name: text(".name", seat),
      score: text(".score", seat),
      place: text(".tag.placed", seat),
      cards: Number(hand.ariaLabel?.match(/\d+/)[0] ?? all("[data-card]", hand).length),
    };
  }

  const frame = (kind) => ({
    kind,
    version: Number(main().version),
    plates: all(".seat").map(plate).sort((one, other) => one.seat - other.seat),
    headline: text(".lobby h2"),
    rows: all(".standings li").map((row) => ["bdi", ".who small", ".rank", ".total"].map((part) => text(part, row))),
    told: all(".lobby p").map((line) => line.textContent.replace(/[\u2068\u2069]/g, "").trim()),
  });

  /** A frame for each pause that the pacer makes, and one for the end. */
  async function receive({ events, view }) {
    const frames = [];
    const isSettled = () => main().settled === "true" && Number(main().version) === view.version;
    server.view = view;
    server.stream.enqueue(new TextEncoder().encode(`data: ${JSON.stringify({ events, view })}\n\n`));
    for (;;) {
      await until(() => due(BEAT).length || (isSettled() && text(".connection") === "Live"));
      if (!due(BEAT).length) return [...frames, frame("settled")];
      frames.push(frame("paced"));
      runTimers(BEAT);
    }
  }

  async function open(Screen, view, query) {
    render(null, app);
    Object.assign(server, { view, stream: null });
    render(html`<${Screen} id=${view.id} query=${query} />`, app);
    await until(() => (Screen === Game ? server.stream : main().version));
  }

  /** Presses each button, and each in the sheet that it opens. Returns what they sent. */
  async function press(buttons, warning = "") {
    const pressed = [];
    for (const button of buttons.filter((one) => !one.closest(".share") && one.textContent !== "Cancel")) {
      const sheets = all("dialog").length;
      if (due(GUARD).length) runTimers(GUARD), await until();
      button.click();
      await until();
      const sheet = all("dialog")[sheets];
      if (sheet) {
        pressed.push(...(await press(all(":scope > .stack button", sheet), text("p", sheet))));
        sheet.querySelector(".heading button").click();
        await until();
        continue;
      }
      const [method, path, request] = server.sent.pop() ?? [];
      pressed.push({ label: button.ariaLabel ?? button.textContent, warning, method, path, body: await request?.text() });
    }
    return pressed;
  }

  const menu = () => all('[aria-label="Table menu"]');

  async function watch({ player, is_member, scenes }) {
    const seen = [];
    change({ current: player && { id: player, name: player, token: player } });
    server.isMember = is_member;
    for (const { message, opens, invite, presses } of scenes) {
      if (opens) await open(Game, message.view, { invite: invite ?? undefined });
      const frames = await receive(message);
      // The menu tells the latest events, also those from before the visit.
      if (opens && !presses) menu()[0].click(), await until(), all("dialog .heading button")[0].click(), await until();
      // Imports end in order, so the page's own is done after this one.
      if (presses && message.view.tournament) await tournamentParts(), await until();
      const pressed = presses && (await press([...all(".lobby button, .joining button"), ...menu()]));
      seen.push({ frames, pressed });
    }
    return seen;
  }

  async function set(control, value) {
    control.value = value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    await until();
  }

  /** With `stride`, it goes through every round from the last seat of the first. */
  async function study({ player, view, stride }) {
    change({ current: player && { id: player, name: player, token: player } });
    await open(Study, view, {});
    const frames = [frame("study")];
    const select = (label) => all("label").find((one) => one.textContent.trim().startsWith(label))?.querySelector("select");
    for (let round = 0; stride && round < view.rounds_finished; round++) {
      if (view.rounds_finished > 1) await set(select("Round"), round);
      if (!round) await set(select("Seat"), select("Seat").length - 1);
      const slider = app.querySelector("[type=range]");
      for (let step = 0; step < Number(slider.max) + stride; step += stride) {
        await set(slider, Math.min(step, slider.max));
        frames.push(frame("study"));
      }
    }
    return frames;
  }

  return async (script) => {
    const { visits, replay, studies } = JSON.parse(script);
    const seen = { visits: [], studies: [] };
    server.replay = replay;
    for (const visit of visits) seen.visits.push(await watch(visit));
    for (const reader of studies) seen.studies.push(await study(reader));
    render(null, app);
    return JSON.stringify(seen);
  };
};
