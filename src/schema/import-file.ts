// Imports nothing, because the app needs it too.

export const LARGEST_IMPORT_MEGABYTES = 256;

/** Carries a set-up link's secret where the body is a file. An address would put it in a proxy's log. */
export const LINK_HEADER = 'Pitchin-Link';
