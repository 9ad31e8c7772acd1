/** The service worker's own words. It has no formatter, so none takes a value. */
export const notifications = {
  product: 'Pitchin',
  unreadable: 'There is news in your inbox.',
  notApplied: 'Nothing was changed',
  failed: 'That didn’t go through',
  unreachable: 'Pitchin can’t be reached. Check your connection, then try again.',
  signedOut: 'You are signed out on this device. Open Pitchin to sign in.',
} as const;
