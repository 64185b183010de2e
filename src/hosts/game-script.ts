// The entry of dist/gap-flight.game.js: <gap-flight> alone, and the placeholders of hosts that sanitize.
import '../flight/index.js';
import { watchPage } from './watcher/watch-page.js';

watchPage();
