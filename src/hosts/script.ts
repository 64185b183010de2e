// The entry of dist/gap-flight.js: every element, and the placeholders of hosts that sanitize.
import '../elements/index.js';
import { upgradePlaceholders } from './upgrade.js';

upgradePlaceholders();
