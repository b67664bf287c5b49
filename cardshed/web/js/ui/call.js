// Calling a player who is looking elsewhere: by the tab's title and, if they have asked, by a notification.

import { useState } from "../../vendor/preact.js";
import { useTask, useTitle } from "../lib/hooks.js";
import { recall, remember } from "../lib/storage.js";
import { Store, useStore } from "../lib/store.js";
import { say } from "../lib/words.js";
import { toggle } from "./fields.js";

/** Browsers have neither over plain HTTP. */
const canNotify = () => "Notification" in window && "serviceWorker" in navigator;
const isAsked = () => canNotify() && Notification.permission === "granted" && Boolean(recall("notify"));
/** Phones show only the notifications of a service worker. */
const notifier = () => navigator.serviceWorker.register("web/js/notifier.js");

/** A screen and a tournament can call at once, and the first here is heard. @type {{text: string, about?: string}[]} */
const calls = [];
const news = new Store();

/** Calls for as long as there is a text.
 * @param {string | false | null | undefined} text @param {string} [about] Which game or tournament it is. */
export function useCall(text, about, isPressing = false) {
  useTask(
    (signal) => {
      if (!text) return;
      const call = { text, about };
      calls.splice(isPressing ? 0 : calls.length, 0, call);
      news.changed();
      signal.addEventListener("abort", () => {
        calls.splice(calls.indexOf(call), 1);
        news.changed();
      });
    },
    [text],
  );
}

export function Caller() {
  useStore(news);
  const { text, about } = calls[0] ?? { text: "" };
  useTitle(text, "call");
  useTask(
    (signal) => text && document.hidden && isAsked() && notify(text, about, signal).catch(() => {}),
    [text],
  );
  return null;
}

/** It stays until the player is back, or the call is over.
 * @param {string} text @param {string | undefined} body @param {AbortSignal} signal */
async function notify(text, body, signal) {
  const tag = location.href;
  const isOver = new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { signal });
    signal.addEventListener("abort", resolve);
  });
  const worker = await notifier();
  await worker.showNotification(text, { body, tag, icon: "web/icon-192.png" });
  await isOver;
  for (const shown of await worker.getNotifications({ tag })) shown.close();
}

export function NotificationChoice() {
  const [isBlocked, setBlocked] = useState(false);
  /** @param {boolean} isOn */
  async function choose(isOn) {
    const isAllowed = isOn && (await Notification.requestPermission()) === "granted";
    if (isAllowed) await notifier();
    setBlocked(isOn && !isAllowed);
    remember("notify", isAllowed);
  }
  const note = isBlocked ? say("page-notifications-blocked") : say("page-notifications-summary");
  return canNotify() && toggle(say("page-notifications"), isAsked(), choose, note);
}
