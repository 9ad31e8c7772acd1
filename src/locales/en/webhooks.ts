export const webhookOperationSummaries = {
  list_webhooks: 'The household’s webhooks and their health, without their secrets',
  add_webhook: 'Add an address that events are posted to; its secret is shown only now',
  edit_webhook: 'Change a webhook’s name, address or events, or pause or resume it',
  remove_webhook: 'Remove a webhook, and whatever waits for it',
  test_webhook: 'Post a test event now, and say how that went',
  rotate_webhook_secret: 'Make a new secret, shown only now; the old one signs too for a day',
  skip_webhook_events: 'Give up the events that wait for a webhook',
} as const;

export const webhooks = {
  test: 'This is a test from Pitchin.',
  troubles: {
    bad_address: 'The address must start with https:// or http://, and hold no spaces, user name or password.',
    forbidden_address:
      'This server may not call that address. One on the internet needs https://. Whoever runs the server can allow others with --allow-host.',
    unknown_host: 'No host has that name.',
    no_connection: 'No connection could be made. Check the address, and that the receiver is running.',
    no_answer: 'The receiver did not answer in time.',
    bad_certificate: 'The receiver’s certificate is not trusted, or has expired.',
    redirected: 'The receiver redirects elsewhere (status {status}). Give the address that it redirects to.',
    gone: 'The receiver says that this address is gone (status 410).',
    rejected: 'The receiver answered with status {status}.',
    own_fault: 'Pitchin could not send this. The server’s log says why.',
  },
  log: {
    failed: 'A webhook of household {household} could not be sent.',
    sender_failed: 'Webhooks could not be read or stored. Trying again in a minute.',
  },
} as const;
