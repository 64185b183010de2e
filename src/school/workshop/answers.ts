import type { Work } from './saving/work.js';
import type { WorkshopValues } from './settings.js';
import { STEP_NAMES, type StepName } from './steps/index.js';

type Rule = Pick<WorkshopValues, 'step' | 'project' | 'answers'>;

/** The workshops that are in the page now. */
export const connectedWorkshops = new Set<Rule>();

/** The steps whose answer a workshop must not show: by its own rule, or by that of a workshop which shows that step. */
export function heldBackSteps(own: Rule, { drafts }: Work): StepName[] {
  const others = [...connectedWorkshops].filter(({ project }) => project === own.project);
  return STEP_NAMES.filter((name) =>
    [own, ...others.filter(({ step }) => step === name)].some(
      ({ answers }) =>
        answers === 'never' || (answers === 'after-check' && !drafts[name].hasFailed),
    ),
  );
}
