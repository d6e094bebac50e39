// The service worker, which /push-worker.js loads. It shows pushes, and handles no request of any page.

// TypeScript cannot check a worker's globals together with a page's.
const worker = /** @type {any} */ (self);

/** @param {{ text: string, url: string }} notice A later one for the same page replaces it. */
function show({ text, url }) {
  const icon = new URL(worker.location).searchParams.get("icon") ?? undefined;
  return worker.registration.showNotification(text, { icon, tag: url, renotify: true, data: url });
}

/** @param {string} url */
async function open(url) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((/** @type {{ url: string }} */ each) => new URL(each.url).pathname === url);
  await (page ? page.focus() : worker.clients.openWindow(url));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
