import type { Format } from '../settings/formats.js';
import type { Fault } from '../settings/typed-text.js';
import { say } from './words.js';

/** The message beside an input that cannot be used. */
export const inputMessage = (
  fault: Fault | 'unfit',
  format: Format<unknown>,
  label: string,
): string => `${say(`input.${fault}`)} ${format.takes(label)}`;
