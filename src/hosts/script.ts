// The entry of dist/gap-flight.js: every element, and the placeholders of hosts that sanitize.
import './elements.js';
import { upgradePlaceholders } from './upgrade.js';

upgradePlaceholders();
