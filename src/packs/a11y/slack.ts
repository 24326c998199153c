const MOST_SLACK = 0.2;
/** Of what parts the text from its ground. Near 1:1, a little is all that there is. */
const SHARE = 0.15;

/** In hundredths of a ratio. Text that already fails, and loses no more than this, looks as it did. */
export function slackAt(ratio: number): number {
  return Math.min(MOST_SLACK, (ratio - 1) * SHARE) * 100;
}

export function isAsFaint(one: { readonly ratio: number }, other: { readonly ratio: number }): boolean {
  return Math.abs(one.ratio - other.ratio) * 100 <= slackAt(other.ratio);
}
