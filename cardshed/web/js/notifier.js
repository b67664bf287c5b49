// A service worker with one job: a tap on a notification leads to the tab that sent it. It caches nothing.

/** @type {any} */
const worker = self;

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.tag));
});

/** @param {string} address */
async function show(address) {
  /** @type {{url: string, focus(): Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  // A tab's `url` is the one that it was loaded from, so it need not name the screen that it shows now.
  const tab = tabs.find(({ url }) => url === address) ?? tabs.find(({ url }) => page(url) === page(address));
  return tab ? tab.focus() : worker.clients.openWindow(address);
}

/** @param {string} address */
const page = (address) => address.split("#")[0];
