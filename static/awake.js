// Keeping the screen on. Browsers allow it only over HTTPS or on localhost, and not on a low battery.

export function keepAwake() {
  // The lock is let go whenever the page is hidden.
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock);
  lock();
}
