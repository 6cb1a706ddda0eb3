/** Looking round with a mouse or a finger. */

/**
 * Reports the pixels that the pointer moves, right and up, while it is dragged from `element` or locked to it.
 * Returns a function that stops listening.
 */
export function watchPointer(element: HTMLElement, moved: (right: number, up: number) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const isLocked = (): boolean => element.ownerDocument.pointerLockElement === element;
  let drag: PointerEvent | undefined;

  const start = (event: PointerEvent): void => {
    if (drag || isLocked()) return;
    drag = event;
    element.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    if (isLocked()) {
      moved(event.movementX, -event.movementY);
    } else if (event.pointerId === drag?.pointerId) {
      moved(event.clientX - drag.clientX, drag.clientY - event.clientY);
      drag = event;
    }
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId === drag?.pointerId) drag = undefined;
  };
  element.addEventListener("pointerdown", start, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", end, { signal });
  element.addEventListener("pointercancel", end, { signal });

  // Otherwise a finger scrolls the page.
  const { touchAction } = element.style;
  element.style.touchAction = "none";
  return () => {
    listening.abort();
    element.style.touchAction = touchAction;
  };
}
