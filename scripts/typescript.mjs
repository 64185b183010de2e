// With `node --import ./scripts/typescript.mjs`, Node reads our source, so nothing has to be built first.
import { register } from 'node:module';

register('./typescript-hooks.mjs', import.meta.url);
