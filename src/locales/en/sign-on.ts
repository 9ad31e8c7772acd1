export const signOnOperationSummaries = {
  get_provider: 'The OpenID Connect provider that people can sign in with, if there is one',
  start_sign_on: 'Where to send the browser to sign in at the provider; with a link’s secret, to join by it',
  finish_sign_on: 'Sign in with the query that the provider sent the browser back with',
  get_own_sign_in: 'Whether you have a password, and your account at the provider',
  connect_sign_on: 'Where to send the browser to add an account at the provider beside your password',
  disconnect_sign_on: 'Stop signing in through the provider, and sign out everywhere else',
} as const;

export const signOn = {
  options: {
    issuer: 'the issuer address of an OpenID Connect provider to sign in with',
    client_id: 'Pitchin’s client id at that provider',
    client_secret: 'its client secret; better given as a variable',
    name: 'what the sign-in button calls the provider',
  },
  incomplete: 'OpenID Connect needs --oidc-issuer, --oidc-client-id and --public-url together.',
  bad_issuer: 'The issuer must begin with https://, unless it is on this machine, not “{value}”.',
} as const;
