// The entry of `gap-flight/gap-flight-workshop.js`: the workshop, and the elements that it uses.
import './game.js';
import '../article/inspector/index.js';

export { GapFlightContents, GapFlightWorkshop } from '../school/workshop/index.js';
export type { Progress, SaveDetails, WorkshopHost } from '../school/workshop/platform/host.js';
