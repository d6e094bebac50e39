// The admin's own pages: ask before a grave action, and bring the replay into view when a link aims at it.

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();

  if (event.target.closest("a[target=replay]")) {
    const frame = document.querySelector("iframe[name=replay]");
    frame.hidden = false;
    frame.scrollIntoView({ block: "nearest" });
  }
});

// Django labels a list's search box with a picture alone.
const search = document.getElementById("searchbar");
search?.setAttribute("aria-label", search.form.querySelector("[type=submit]").value);

for (const link of document.querySelectorAll(".link-to-send"))
  link.addEventListener("focus", () => link.select());
