import { CONSTANTS } from '../../teaching/program.js';
import { lineCount, programOf, type Program } from '../program.js';
import { functionsOf, STEP_NAMES, STEPS, type Sources, type StepName } from '../steps.js';

/**
 * The whole program comes first, just as it would be played, for its helpers and variables. Our
 * functions then hide the learner's, so that this step is judged alone, in `$workshop.make`, which
 * makes it afresh for each case.
 */
export function harnessFor(step: StepName, source: string, others: Sources): Program {
  const program = programOf({ ...others, [step]: source });
  const functions = functionsOf(step);
  const ours = STEP_NAMES.filter((name) => name !== step).map((name) => STEPS[name].answer);
  const opening = `${program.text}
$workshop.make = (() => { ${ours.join('\n')}
let ${functions.join(', ')};
$workshop.inScope = (code) => eval(code);
return () => {
`;
  const names = [...functions, ...Object.keys(CONSTANTS)];
  return {
    text: `${opening}${source}\n;return { ${names.join(', ')} }; }; })();`,
    placeOf(line) {
      const own = line - lineCount(opening) + 1;
      return own >= 1 && own <= lineCount(source) ? { step, line: own } : program.placeOf(line);
    },
  };
}
