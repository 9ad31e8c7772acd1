export const offline = {
  notSent: 'Not sent yet',
  waiting: '{count, plural, one {# tap} other {# taps}} to send',
  waitingText: 'Saved on this device, and sent as soon as Pitchin can be reached.',
  savedMeanwhile: 'Your taps are saved until then.',
  keepOpen: 'This browser can’t save them, so keep this page open.',
  signInToSend:
    '{count, plural, one {A tap on this device is} other {# taps on this device are}} still to be sent. That happens when the same person signs in again.',
  undo: 'Undo “{tap}”',
  photo: 'The photo',
  savePhoto: 'Save the photo',
  refused: 'Didn’t count: {tap} ({member})',
  needsPin: 'PIN needed to send',
  choreGone: 'That chore is no longer there, so nothing was changed.',
  tooLate: 'That turn was over before the tap could be sent, so nothing was changed.',
  tooLargeForProxy:
    'That is larger than the proxy in front of Pitchin lets through. Whoever runs Pitchin can raise its limit.',
  dismiss: 'Dismiss',
  taps: {
    tick_step: 'A step of {chore}',
    approve: 'Approval of {chore}',
    undo: 'Taking back {chore}',
  },
  install: {
    title: 'Install the app',
    hint: 'On your home screen, and it works offline',
    needsHttps: 'Needs an HTTPS address',
    insecure:
      'This page is on plain HTTP. Browsers install an app, open it without a network and allow its notifications only on HTTPS. Taps are still saved, and sent when the connection is back.',
    getHttps:
      'Whoever runs Pitchin can add HTTPS in a few minutes. The manual’s page “Installing and offline” shows how.',
    framed:
      'Pitchin is shown inside another page here. Open its own address in the browser, and install it from there.',
    safari: 'Tap Share, then Add to Home Screen.',
    menu: 'Open the browser’s menu, and choose Install app or Add to Home screen. If neither is there, the app is installed already, or this browser can’t install it.',
  },
} as const;
