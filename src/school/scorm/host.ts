import type { Progress, StepProgress, WorkshopHost } from '../workshop/platform/host.js';
import { isTrue, type ScormApi } from './api.js';

const WORK = 'cmi.suspend_data';
const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
/** Every platform must keep a text of this length. */
const LEAST_ROOM = 4096;

const OBJECTIVE_STATUS: Record<StepProgress, string> = {
  untouched: 'not attempted',
  started: 'incomplete',
  ours: 'browsed',
  right: 'passed',
};

/** Only `suspend` keeps the work for the next session. */
const AT_LAUNCH = {
  'cmi.core.exit': 'suspend',
  'cmi.core.score.min': '0',
  'cmi.core.score.max': '100',
};

/** The score is spelled another way than it was `last`, so that one that was lost without a sign is sent again. */
const valuesFor = ({ score, steps }: Progress, last: string): [name: string, value: string][] => [
  [SCORE, score.toFixed(last === String(score) ? 1 : 0)],
  [STATUS, score === 100 ? 'completed' : 'incomplete'],
  ...Object.entries(steps).flatMap(([step, progress], index): [string, string][] => [
    [`cmi.objectives.${index}.id`, step],
    [`cmi.objectives.${index}.status`, OBJECTIVE_STATUS[progress]],
  ]),
];

/** A value that differs from the true one, and does the pupil no harm if it stays. */
function standInFor(name: string, value: string): string {
  return /status$/.test(name) && value !== 'not attempted'
    ? value === 'incomplete'
      ? 'browsed'
      : 'incomplete'
    : value;
}

export interface ScormHost extends WorkshopHost {
  /** Ends the session. Nothing can be saved after it. */
  finish(): void;
}

/** As SCORM writes a length of time: 01:02:03. */
const durationText = (milliseconds: number): string =>
  [milliseconds / 3_600_000, (milliseconds / 60_000) % 60, (milliseconds / 1000) % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');

/** The workshop's host, on a SCORM 1.2 session. Null if the platform will not begin one, or does not say who the pupil is. */
export function scormHost(api: ScormApi, view: Window): ScormHost | null {
  const get = (name: string): string => String(api.LMSGetValue(name) ?? '');
  const set = (name: string, value: string): boolean => isTrue(api.LMSSetValue(name, value));
  const commit = (): boolean => isTrue(api.LMSCommit(''));

  const id = isTrue(api.LMSInitialize('')) && get('cmi.core.student_id');
  if (!id) return null;
  // SCORM gives "Last, First".
  const name = get('cmi.core.student_name')
    .split(',')
    .reverse()
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
  const startedAt = Date.now();
  const mode = get('cmi.core.lesson_mode');
  const isReadOnly = mode === 'browse';
  // Moodle opens a completed activity for review. The studio comes after that, so the code is still saved.
  const leastScore = mode === 'review' ? Number(get(SCORE)) + 1 : 0;
  if (!isReadOnly) {
    // Moodle counts "not attempted" as completed when a session ends.
    if (/^(not attempted|)$/.test(get(STATUS))) set(STATUS, 'incomplete');
    for (const entry of Object.entries(AT_LAUNCH)) set(...entry);
  }
  let isFinished = false;
  let mayHaveLostCommit = !isReadOnly && !commit();
  view.addEventListener('online', () => (mayHaveLostCommit = true));

  /** A refused value leaves the old one. One that was cut short must be put back. */
  function setWork(text: string): boolean {
    const old = get(WORK);
    if (!set(WORK, text)) return false;
    if (get(WORK) === text) return true;
    set(WORK, old);
    return false;
  }

  return {
    pupil: { id, name },
    isReadOnly,
    isUnconfirmed: true,
    finish() {
      isFinished = true;
      set('cmi.core.session_time', durationText(Date.now() - startedAt));
      api.LMSFinish('');
    },
    load() {
      const text = get(WORK);
      if (!text && Number(api.LMSGetLastError()) !== 0)
        throw new Error('The work could not be read.');
      return text;
    },
    save(text, progress) {
      if (isFinished) throw new Error('The session has ended.');
      // Moodle says that a commit has succeeded even then.
      if (!view.navigator.onLine) throw new DOMException('The browser is offline.', 'NetworkError');
      const values = progress.score >= leastScore ? valuesFor(progress, get(SCORE)) : [];
      // Moodle sends a value only if it has changed since the last commit, even a lost one.
      if (mayHaveLostCommit) {
        for (const [key, value] of values) set(key, standInFor(key, value));
        set('cmi.core.exit', '');
        commit();
        set('cmi.core.exit', 'suspend');
      }
      // The score is sent even where the work does not fit. Objectives are optional, so their refusal is no failure.
      for (const entry of values) set(...entry);
      const fits = setWork(text);
      // Once its sign-in has expired, Moodle throws.
      mayHaveLostCommit = true;
      if (!commit()) throw new Error('The commit failed.');
      mayHaveLostCommit = false;
      if (!fits && text.length <= LEAST_ROOM) throw new Error('The work was refused.');
      if (!fits) throw new DOMException('The work is too long.', 'QuotaExceededError');
    },
  };
}
