// The entry of `gap-flight/gap-flight-lab.js`: the lab, and the elements that it uses.
import './game.js';

export { GapFlightLab } from '../article/lab/index.js';
