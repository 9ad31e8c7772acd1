export const signOn = {
  continue: 'Continue with {provider}',
  failed: 'That didn’t sign you in',
  back: 'Go back',
  title: 'Sign in with {provider}',
  off: 'Not connected',
  as: 'Connected as {account}',
  connect: 'Connect',
  connectText: 'Confirm your Pitchin password, then sign in there. Afterwards both ways work.',
  disconnect: 'Disconnect',
  disconnectText: 'Once disconnected, only your password signs you in, and your other devices are signed out.',
  onlyWayIn: 'This is your only way to sign in. To use a password instead, ask your household’s admin for a link.',
} as const;
