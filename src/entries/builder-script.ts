import { define } from '../ui/element/define.js';
import { Builder } from '../integrations/builder/builder.js';

define('gap-flight-builder', Builder);
