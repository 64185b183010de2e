/** What tells a learner's later file from another learner's file with the same name. */
export interface Origin {
  /** When the work was last changed, in milliseconds since 1970, or 0 if that is not known. */
  readonly changedAt: number;
  /** A random ID from when the game was begun, and one more from the first change after each download or opening. */
  readonly lineage: readonly string[];
}

export const toOrigin = ({
  changedAt,
  lineage,
}: Partial<Record<keyof Origin, unknown>>): Origin => ({
  changedAt: new Date(Number(changedAt)).getTime() || 0,
  lineage: Array.isArray(lineage) ? lineage.filter((id) => typeof id === 'string') : [],
});

/** Two games that went on from one file both continue that file, and neither continues the other. */
export const continues = (later: Origin, earlier: Origin): boolean =>
  earlier.lineage.length > 0 &&
  earlier.lineage.every((id) => later.lineage.includes(id)) &&
  (later.changedAt - earlier.changedAt || later.lineage.length - earlier.lineage.length) > 0;

export const randomId = (): string => Math.random().toString(36).slice(2);
