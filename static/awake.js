// Keeping the screen on. Browsers allow it only over HTTPS or on localhost, and not on a low battery.

export function keepAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  async function request() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  // The lock is released whenever the page is hidden, and Safari grants one only in answer to a tap.
  document.addEventListener("visibilitychange", request);
  document.addEventListener("pointerup", request, { capture: true });
  document.addEventListener("click", request, { capture: true });
  request();
}
