// The one script that a saved page holds as it is. service/replays/saved_page.py packs all else.

(async () => {
  /** @param {string} id */
  function unpacked(id) {
    const bytes = Uint8Array.from(atob(document.getElementById(id)?.textContent ?? ""), (byte) =>
      byte.charCodeAt(0),
    );
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  }

  const [viewer, file, start] = await Promise.all(["viewer", "replay", "start"].map(unpacked));
  /** @type {{styles: string, modules: Record<string, string>, replies: Record<string, string>}} */
  const { styles, modules, replies } = JSON.parse(viewer);
  const imports = Object.fromEntries(
    Object.entries(modules).map(([name, code]) => [
      name,
      `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`,
    ]),
  );
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: styles }),
    Object.assign(document.createElement("script"), {
      type: "importmap",
      textContent: JSON.stringify({ imports }),
    }),
  );
  // The little that the viewer asks of a server is answered from the page.
  window.fetch = async (asked) => {
    const { pathname } = new URL(asked instanceof Request ? asked.url : asked, document.baseURI);
    return new Response(replies[pathname], { status: pathname in replies ? 200 : 404 });
  };
  const main = "web/js/saved.js";
  await (await import(main)).show(file, JSON.parse(start));
})();
