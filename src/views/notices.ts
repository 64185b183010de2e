import type { Range } from '../core/limits.js';
import type { Problem } from '../settings/read-settings.js';
import { attributeOf, SETTINGS, type Setting } from '../settings/settings.js';
import { MAX_FLAPS, TICK, type Fault } from '../settings/typed-text.js';
import { count, figure } from './numbers.js';

const FAULTS: Record<Fault, string> = {
  empty: 'is empty',
  unreadable: 'cannot be read',
  ambiguous: 'may or may not have a thousands separator',
  'out-of-range': 'is out of range or too fine',
  'too-long': 'is too long',
  cut: 'was cut short by curled quotes',
};

const QUOTED_LENGTH = 32;

const shorten = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

export function describeRange({ min, max, decimals }: Range): string {
  const span = `from ${figure(min)} to ${figure(max)}`;
  return decimals
    ? `a number ${span}, with at most ${count(decimals, 'decimal')}`
    : `a whole number ${span}`;
}

export function describeSetting(setting: Setting): string {
  switch (setting.kind) {
    case 'number':
      return describeRange(setting);
    case 'choice':
      return `one of ${setting.choices.join(', ')}`;
    case 'choices':
      return `any of ${setting.choices.join(', ')}`;
    case 'ticks':
      return `up to ${MAX_FLAPS} whole ticks from 0 to ${TICK.max}, with spaces between`;
    case 'switch':
      return 'no value, true or false';
  }
}

/** The message beside a field. */
export const fieldMessage = (fault: Fault, accepts: string): string =>
  `This ${FAULTS[fault]}. Enter ${accepts}.`;

const quote = (name: string, text: string): string => `${shorten(name)}="${shorten(text)}"`;

export const refusal = (attribute: string, text: string, fault: Fault, accepts: string): string =>
  `${quote(attribute, text)} ${FAULTS[fault]}, so the default is used. ${attribute} takes ${accepts}.`;

/** What an author is told when an attribute was not obeyed. */
export function noticeOf({ setting, name, text, fault }: Problem): string {
  const attribute = attributeOf(setting);
  const accepts = describeSetting(SETTINGS[setting]);
  const ignored = `${quote(name, text)} was ignored`;
  if (fault === 'unused') return `${ignored}: these rules do not take ${attribute}.`;
  if (fault === 'misnamed')
    return `${ignored}: write ${attribute}, after a plain space. It takes ${accepts}.`;
  return refusal(attribute, text, fault, accepts);
}

export const levelNotice = (text: string, fault: Fault, range: Range): string =>
  refusal('heading-level', text, fault, describeRange(range));
