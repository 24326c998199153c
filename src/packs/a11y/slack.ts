/** In hundredths of a ratio. Text that already fails, and loses no more than this, looks as it did. */
export const CONTRAST_SLACK = 20;

export function isAsFaint(one: { readonly ratio: number }, other: { readonly ratio: number }): boolean {
  return Math.abs(one.ratio - other.ratio) * 100 <= CONTRAST_SLACK;
}
