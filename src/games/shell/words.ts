import { speaker, translatable } from '../../ui/words/phrases.js';

/** What every game says. */
export const gameWords = translatable('game', {
  pause: 'Pause',
  resume: 'Resume',
  reset: 'Reset',
  controls: 'Controls',
  play: 'Tap to play',
  again: 'Tap or press Space to play again',
  options: 'Options',
  speed: 'Speed',
  rate: '{rate}×',
  state: 'State',
  score: 'Score',
  'state.ready': 'Ready',
  'state.running': 'Running',
  'state.paused': 'Paused',
  'state.lost': 'Lost',
  'state.won': 'Won',
  'announce.ready': 'Ready.',
  'announce.running': 'Running.',
  'announce.paused': 'Paused.',
});

export const sayToAuthor = speaker({
  stoppedLoop: 'There is nothing to loop: play stops at tick {tick}, before at.',
  size: 'to set its size, write style="--gap-flight-width: 300px".',
  'takes.view': '{attribute} takes x, y, width and height, up to 2000, with spaces between.',
  'takes.until': '{attribute} takes a whole number up to {max}, and greater than at.',
});
