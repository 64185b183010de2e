/** Enough for every name on a real page. A link can bring any number of them. */
const MAX_ENTRIES = 500;

/** A function of some text that works out each answer once. A drag reads all the settings again at every move. */
export function remembered<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as Answer;
    if (answers.size >= MAX_ENTRIES) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
