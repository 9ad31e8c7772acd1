export const photos = {
  of: 'Photo of {name}',
  yours: 'Your photo',
  required: 'Needs a photo',
  optional: 'Add a photo if you like',
  take: 'Take a photo',
  retake: 'Take another',
  choose: 'Choose a photo',
  send: 'Done, send the photo',
  without: 'Done, without a photo',
  usePhoto: 'Use a photo',
  delete: 'Delete this photo',
  deleteForGood: 'Delete it for good',
  unreadable: 'This file cannot be read as a photo. Choose a JPEG, PNG or WebP.',
  offline:
    'No connection, so it is not ticked off yet. Your photo is kept on this device: send it again when you are back online.',
  offlineUnsaved:
    'No connection, so it is not ticked off yet. Leave this open to keep your photo, and send it again when you are back online.',
  setting: {
    title: 'Photo proof',
    off: 'Off',
    offHint: 'One tap ticks it off.',
    optional: 'Optional',
    optionalHint: 'Whoever does it can add a photo.',
    required: 'Required',
    requiredHint:
      'Only with a photo, in the app or on the wall tablet. An approver can still mark it done for someone else.',
  },
} as const;
