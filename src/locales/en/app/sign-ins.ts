export const signIns = {
  title: 'Signed-in devices',
  text: 'Sign out a device that is lost or unfamiliar. If someone else may know the password, change it too.',
  none: 'Not signed in on any device.',
  make: '{browser} on {system}',
  unknown: 'Unknown device',
  current: 'This device',
  since: 'Signed in {ago}',
  end: 'Sign out {name}',
  endOthers: 'Sign out all others',
  endAll: 'Sign out everywhere',
} as const;
