// The entry of dist/gap-flight.js: every element, and the placeholders of hosts that sanitize.
import './elements.js';
import { watchPage } from './watcher/watch-page.js';

watchPage();
