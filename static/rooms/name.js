// A visitor types their name once: it follows them from the lobby to a table's door.

/** @type {HTMLInputElement | null} */
const input = document.querySelector("[data-remembered]");

if (input) {
  const remember = () => sessionStorage.setItem("name", input.value);
  input.value ||= sessionStorage.getItem("name") ?? "";
  remember(); // it may have been typed before this script came
  input.addEventListener("input", remember);
}
