/** The same cases on every run. */
export const seeded = (numRuns) => ({ seed: 20260101, numRuns, endOnFailure: true });
