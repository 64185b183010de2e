// The entry of dist/gap-flight.js: the games and their figures, and the placeholders of hosts that sanitize.
import '../integrations/embed/parameters.js';
import './game.js';
import '../article/reading/index.js';
import '../article/lab/index.js';
import '../games/bricks/index.js';
import '../article/value/index.js';
import '../article/inspector/index.js';
import { watchPage } from '../integrations/placeholders/watch-page.js';

watchPage();
