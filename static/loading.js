// Marks the page until its scripts have run, and loads it again if its essential script is lost.
// It is a plain script with no imports, so that it runs before the page is drawn and needs no other file.
{
  const FIRST_PAUSE_MS = 2000;
  const root = document.documentElement;
  /** @param {Event} event */
  const isOfEssential = ({ target }) => target instanceof HTMLElement && "essential" in target.dataset;

  /** Each reload in a row doubles the pause, in case the script is lost for good. */
  function reloadOnceReachable() {
    const reloads = Number(sessionStorage.getItem("reloads"));
    setTimeout(
      async () => {
        const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
        if (!answer || answer.status >= 500) return reloadOnceReachable();
        sessionStorage.setItem("reloads", String(reloads + 1));
        location.reload();
      },
      FIRST_PAUSE_MS * 2 ** reloads,
    );
  }

  root.toggleAttribute("data-loading", true);
  document.addEventListener("DOMContentLoaded", () => root.removeAttribute("data-loading"));
  // Neither event bubbles.
  document.addEventListener("error", (event) => isOfEssential(event) && reloadOnceReachable(), true);
  document.addEventListener(
    "load",
    (event) => isOfEssential(event) && sessionStorage.removeItem("reloads"),
    true,
  );
}
