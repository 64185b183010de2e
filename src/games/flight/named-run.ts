import type { FlightOptions } from '../../core/flight-options.js';
import { FlightRun } from '../../core/flight-run.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';

/** A run that knows every rule set by name. The core's own knows only the standard one. */
export class NamedRun extends FlightRun {
  constructor(options?: FlightOptions<RulesName>, generation?: number) {
    super(options, RULE_SETS, generation);
  }
}
