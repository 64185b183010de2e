// The script inside dist/marking.html. It takes its games from the full script.
import { define } from '../ui/element/define.js';
import { MarkingPage } from '../school/marking/marking-page.js';

define('gap-flight-marking', MarkingPage);
