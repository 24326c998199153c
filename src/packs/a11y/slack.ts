/** In hundredths of a ratio. Text that already fails, and loses no more than this, looks as it did. */
export const CONTRAST_SLACK = 20;
