import { speaker } from '../../ui/words/phrases.js';

/** What the reading copy says of a result that the rules choose. The rest is prose, in its sections. */
export const say = speaker({
  safe: 'Safe',
  'into.upper': '{depth} px into the upper block',
  'into.lower': '{depth} px into the lower block',
  'into.ceiling': '{depth} px into the ceiling',
  'into.floor': '{depth} px into the floor',
  'outcome.not-past': 'No point',
  'outcome.point': 'One point',
  'outcome.already-passed': 'Nothing more',
  'outcome.lost': 'Lost, and no point',
});
