// The entry of `gap-flight/gap-flight-workshop.js`: the workshop, and the elements that it uses.
import './game.js';
import '../inspector/index.js';

export { GapFlightWorkshop } from '../workshop/index.js';
