/** Sends the rest of a drag to this element, wherever it goes. A test's simulated pointer cannot be captured. */
export function capturePointer({ isTrusted, pointerId }: PointerEvent, element: Element): void {
  if (isTrusted) element.setPointerCapture(pointerId);
}
