/** GitHub's limits. Text is measured in UTF-8 bytes, which is safe whichever way GitHub counts. */
export const COMMENT_BYTES = 65_000;
export const CHECK_SUMMARY_BYTES = 65_000;
export const STEP_SUMMARY_BYTES = 1_000_000;
export const ANNOTATIONS_PER_REQUEST = 50;
export const ANNOTATION_TITLE_LENGTH = 255;
/** A step keeps this many log annotations of each level. */
export const LOG_ANNOTATIONS = 10;

/** Our own, to stay far inside the 1,000 requests an hour that a repository's workflows share. */
export const MOST_ANNOTATIONS = 1000;
export const MOST_SUGGESTIONS = 30;
