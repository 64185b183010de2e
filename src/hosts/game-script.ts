// The entry of dist/gap-flight.game.js: the same, with <gap-flight> alone.
import '../elements/gap-flight/index.js';
import { upgradePlaceholders } from './upgrade.js';

upgradePlaceholders();
