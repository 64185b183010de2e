// The entry of `gap-flight/gap-flight-workshop.js`: the workshop, and the elements that it uses.
import './game.js';
import '../inspector/index.js';

export { GapFlightContents, GapFlightWorkshop } from '../workshop/index.js';
export type { Progress, WorkshopHost } from '../workshop/platform/host.js';
