const VERSION = 1;

/** What a learner has written for one step. */
export interface Draft {
  readonly source: string;
  /** Whether this very source has been checked, and was right. */
  readonly isRight: boolean;
  /** Their own code, which our answer or the starting text has replaced. */
  readonly previous: string | null;
}

export const formatDraft = ({ source, isRight, previous }: Draft): string =>
  JSON.stringify({ version: VERSION, source, isRight, previous });

/** Null for text that holds no draft, and `newer` for one that must be left alone. */
export function parseDraft(text: string | null): Draft | 'newer' | null {
  try {
    const { version, source, isRight, previous } = JSON.parse(text ?? '') as Record<
      string,
      unknown
    >;
    if (typeof version === 'number' && version > VERSION) return 'newer';
    if (version !== VERSION || typeof source !== 'string') return null;
    return {
      source,
      isRight: isRight === true,
      previous: typeof previous === 'string' ? previous : null,
    };
  } catch {
    return null;
  }
}
