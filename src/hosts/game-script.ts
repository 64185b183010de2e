// The entry of dist/gap-flight.game.js: the same, with <gap-flight> alone.
import '../flight/index.js';
import { watchPage } from './watch-page.js';

watchPage();
