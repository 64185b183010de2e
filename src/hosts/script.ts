// The entry of dist/gap-flight.js: every element, and the placeholders of hosts that sanitize.
import './elements.js';
import { watchPage } from './watch-page.js';

watchPage();
