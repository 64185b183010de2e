import '../elements/gap-flight/index.js';
