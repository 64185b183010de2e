/** A page's `::part()` cannot test `aria-disabled`, so that state is a part too. */
export const buttonPart = (applies: boolean, name = ''): string =>
  ['button', name, applies ? '' : 'disabled'].filter(Boolean).join(' ');
