// Imports nothing, because the app needs it too.

/** Just under what one string can hold. */
export const LARGEST_IMPORT_MEGABYTES = 500;

/** Carries a set-up link's secret where the body is a file. An address would put it in a proxy's log. */
export const LINK_HEADER = 'Pitchin-Link';
