/** An element and each one that it is drawn inside, through slots and shadow roots. */
export function withAncestors(element: Element): Element[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [element, ...(parent ? withAncestors(parent) : [])];
}
