// The admin's own pages: ask before a grave action, and bring the replay into view when a link aims at it.

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const question = target.closest("[data-confirm]")?.getAttribute("data-confirm");
  if (question && !confirm(question)) event.preventDefault();

  if (target.closest("a[target=replay]")) {
    const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe[name=replay]"));
    frame.hidden = false;
    frame.scrollIntoView({ block: "nearest" });
  }
});

// Django labels a list's search box with a picture alone.
const search = document.getElementById("searchbar");
const searchButton = search?.closest("form")?.querySelector("[type=submit]");
search?.setAttribute("aria-label", searchButton?.getAttribute("value") ?? "");

for (const link of document.querySelectorAll(".link-to-send"))
  link.addEventListener("focus", () => /** @type {HTMLInputElement} */ (link).select());
