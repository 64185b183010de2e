// The entry of dist/gap-flight.workshop.js. It takes its games from the full script.
import '../school/workshop/index.js';
