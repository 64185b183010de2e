import { define } from '../element/define.js';
import { Builder } from './builder/builder.js';

define('gap-flight-builder', Builder);
