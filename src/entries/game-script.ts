// The entry of dist/gap-flight.game.js: <gap-flight> alone, and the placeholders of hosts that sanitize.
import '../games/flight/index.js';
import { watchPage } from '../integrations/placeholders/watch-page.js';

watchPage();
