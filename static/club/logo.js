// Shrink a large logo before it is sent. The server refuses a phone's photo unread, and the form with it.

const SIDE = 512;

const input = /** @type {HTMLInputElement} */ (document.querySelector("input[data-most-bytes]"));
const form = /** @type {HTMLFormElement} */ (input.form);
const problem = Object.assign(document.createElement("p"), { className: "errornote", role: "alert" });

/** @param {ImageBitmap} picture @returns {Promise<Blob | null>} */
function shrunk(picture) {
  const scale = Math.min(1, SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Whether the chosen file can be sent, after shrinking it if need be. @param {File} file */
async function prepare(file) {
  const isHeavy = file.size > Number(input.dataset.mostBytes);
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return !isHeavy;
  if (!isHeavy && Math.max(picture.width, picture.height) <= Number(input.dataset.mostPixels)) return true;
  const png = await shrunk(picture);
  if (!png) return false;
  const chosen = new DataTransfer();
  chosen.items.add(new File([png], file.name, { type: png.type }));
  input.files = chosen.files;
  return true;
}

form.addEventListener("submit", async (event) => {
  const file = input.files?.[0];
  if (!file) return;
  event.preventDefault();
  if (await prepare(file)) return form.submit();
  input.value = "";
  problem.textContent = input.dataset.tooHeavy ?? "";
  input.closest(".form-row")?.prepend(problem);
  input.focus();
});
