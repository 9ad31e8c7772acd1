import type { HomeStep } from '../../schema/conversation.ts';

const THEM = '{whose, select, own {you} other {{member}}}';
const AND_BACK = '{undone, select, yes {, and back again when someone returns} other {}}';

/** What the chat says of the home. `{what}` is one or more calls: "switch on TV plug". */
export const chatHome = {
  to_do: {
    expect_back: `{timed, select, yes {expect ${THEM} home by {at}} other {forget when ${THEM} would be home}}`,
    confirm: `{what}${AND_BACK}`,
    decline: 'drop the request to {what}',
  } satisfies Record<HomeStep['type'], string>,
  done: {
    expect_back: `{timed, select, yes {Expecting ${THEM} home by {at}.} other {No longer expecting ${THEM} home at any set time.}}`,
    confirm: `All right, I will {what}${AND_BACK}.`,
    decline: 'All right, I will not {what}.',
  } satisfies Record<HomeStep['type'], string>,
  off: 'Housekeeping is off, so the house does nothing about it.',
  held: 'The house: {what}?',
  gone: 'make a call that no longer waits',
} as const;
