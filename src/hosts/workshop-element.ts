// The entry of `gap-flight/gap-flight-workshop.js`: the workshop, and the two elements that it uses.
import '../flight/index.js';
import '../inspector/index.js';

export { GapFlightWorkshop } from '../workshop/index.js';
