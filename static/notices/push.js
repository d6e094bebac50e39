// This browser's push subscription: whether it can have one, and turning it on and off.

import { hall } from "../hall.js";
import { gettext } from "../i18n.js";

/** The id of the user who turned pushes on in this browser. */
const OWNER = "gamehall.pushOwner";
const { user = "" } = document.body.dataset;

/** What the person must do before this browser can take pushes, or nothing if it can. */
export function obstacle() {
  if (!isSecureContext)
    return gettext(
      "Notifications need a secure address. Ask the hall's owner for one that starts with https.",
    );
  // Only Safari on an iPhone or iPad has `standalone` and a touch screen.
  if (!window.PushManager && "standalone" in navigator && navigator.maxTouchPoints)
    return gettext(
      "On an iPhone or iPad, tap Share and then Add to Home Screen, and open the hall from there.",
    );
  if (!(window.PushManager && window.Notification && navigator.serviceWorker))
    return gettext("This browser cannot take notifications. Try another, or leave private browsing.");
  if (window.Notification?.permission === "denied")
    return gettext(
      "Notifications are blocked for this site. Allow them in the browser's settings, and reload.",
    );
  return null;
}

async function subscription() {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? null;
}

/** A subscription that somebody else left in this browser does not count. */
export async function isOn() {
  return localStorage.getItem(OWNER) === user && Boolean(await subscription());
}

/** Call it straight from a tap, or Safari will not ask for permission. */
export async function turnOn() {
  if ((await window.Notification?.requestPermission()) !== "granted") return;
  const icon = document.querySelector("link[rel=apple-touch-icon]")?.getAttribute("href") ?? "";
  await navigator.serviceWorker?.register(`/push-worker.js?${new URLSearchParams({ icon })}`);
  const [registration, { publicKey }] = await Promise.all([navigator.serviceWorker?.ready, hall.pushKey()]);
  // One that is left over may be for another key.
  await (await subscription())?.unsubscribe?.();
  await save(
    await registration.pushManager?.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey }),
  );
}

export async function turnOff() {
  const held = await subscription();
  if (held) await hall.removeDevice(held);
  localStorage.removeItem(OWNER);
  await held?.unsubscribe?.();
}

/** The server forgets a device at a sign-out, and must hear of a new language or a new endpoint. */
export async function renew() {
  const held = (await isOn()) && (await subscription());
  if (held) await save(held).catch(() => {});
}

/** @param {PushSubscription} held */
async function save(held) {
  await hall.addDevice(/** @type {any} */ (held));
  localStorage.setItem(OWNER, user);
}
