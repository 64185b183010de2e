// The entry of dist/gap-flight.js: the games and their figures, and the placeholders of hosts that sanitize.
import './embed/parameters.js';
import './game.js';
import '../reading/index.js';
import '../lab/index.js';
import '../bricks/index.js';
import '../value/index.js';
import '../inspector/index.js';
import { watchPage } from './watcher/watch-page.js';

watchPage();
