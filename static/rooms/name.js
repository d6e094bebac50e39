// A visitor types their name once: it follows them from the lobby to a table's door.

/** @type {HTMLInputElement | null} */
const input = document.querySelector("[data-remembered]");

if (input) {
  input.value ||= sessionStorage.getItem("name") ?? "";
  input.addEventListener("input", () => sessionStorage.setItem("name", input.value));
}
