export const limitRefusals = {
  limit_reached: `{of, select,
    members {A household can have {limit, number} members. Remove one first.}
    membersEver {A household can have had {limit, number} members, removed ones included. Rename one instead.}
    chores {A household can have {limit, number} chores, archived ones included. Remove one first.}
    rewards {A household can have {limit, number} rewards. Remove one first.}
    presets {A household can have {limit, number} bonuses and penalties. Remove one first.}
    requests {One member can have {limit, number} requests for rewards waiting.}
    goals {A household can have {limit, number} goals. Remove one first.}
    bookings {One member can have {limit, number} absences booked. Cancel one first.}
    overrides {One chore can have {limit, number} turns changed ahead of time.}
    calls {A household can have {limit, number} calls to Home Assistant waiting.}
    tokens {A household can have {limit, number} tokens. Revoke one first.}
    tablets {A household can have {limit, number} wall tablets. Unpair one first.}
    other {A household can have at most {limit, number} of these.}}`,
  too_deep: 'The request’s body is nested more than {limit, number} levels deep.',
  too_slow: 'The request did not arrive within {limit, number} seconds. Send it again.',
  headers_too_large: 'The request’s address and headers are larger than {limit, number} bytes.',
  malformed_request: 'The request is not valid HTTP.',
  too_many_requests:
    '{of, select, address {Without a sign-in, one address} other {One sign-in}} can send {limit, number} requests a minute. Try again in a moment.',
  too_many_connections:
    '{of, select, address {One address} other {This server}} can have {limit, number} connections open. Try again in a moment.',
  too_many_streams:
    '{of, select, household {A household} other {One sign-in}} can have {limit, number} live screens open. Close one first.',
  too_many_devices: 'One member can have {limit, number} devices. Remove one first.',
  too_often: 'That can be asked for {limit, number} times an hour. Try again later.',
  photos_busy: 'A household can send {limit, number} photos at once. Try again in a moment.',
} as const;

export const limits = {
  options: {
    rate_limit: 'requests a minute for each sign-in; an address without one gets a fifth',
    max_connections: 'open connections; one address gets a tenth',
  },
  bad_number: '{flag} must be a whole number of at least {least, number}, not “{value}”.',
} as const;
