// Drag an element onto a drop target, with a mouse or a finger.

const STARTS_AFTER_PX = 6;

/** Elements with `data-drags` can be dropped on those with `data-drop`; `onDrop` gets both elements. */
export function allowDragging(root, onDrop) {
  let drag = null;

  const targetAt = ({ clientX, clientY }) =>
    document
      .elementsFromPoint(clientX, clientY)
      .find((element) => element.matches("[data-drop]") && !element.contains(drag.element));

  function highlight(target) {
    root.querySelector(".drop-here")?.classList.remove("drop-here");
    target?.classList.add("drop-here");
  }

  function end() {
    drag?.element.classList.remove("dragged");
    drag?.element.style.removeProperty("translate");
    highlight(null);
    drag = null;
  }

  root.addEventListener("pointerdown", ({ target, clientX, clientY, button }) => {
    const element = target.closest("[data-drags]");
    if (element && button === 0) drag = { element, clientX, clientY, isMoving: false };
  });
  window.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.clientX, event.clientY - drag.clientY];
    drag.isMoving ||= Math.hypot(x, y) > STARTS_AFTER_PX;
    if (!drag.isMoving) return;
    drag.element.classList.add("dragged");
    drag.element.style.setProperty("translate", `${x}px ${y}px`);
    highlight(targetAt(event));
  });
  window.addEventListener("pointerup", (event) => {
    const [element, target] = [drag?.element, drag?.isMoving && targetAt(event)];
    end();
    if (target) onDrop(element, target);
  });
  window.addEventListener("pointercancel", end);
}
