import type { ChoreStep } from '../../schema/conversation.ts';
import { chatHome } from './chat-home.ts';
import { chatPoints } from './chat-points.ts';

const CHORE = '“{chore}”';
const THEIR_CHORE = `{whose, select, own {${CHORE}} other {{member}’s ${CHORE}}}`;
const FOR_MEMBER = '{whose, select, own {} other { for {member}}}';
const UNTIL = '{ends, select, yes {until {until}} other {until further notice}}';

/** What the chat says. Words that it tells people to say must be ones that `vocabulary/` understands. */
export const chat = {
  to_do: {
    claim: `tick off ${CHORE}${FOR_MEMBER}`,
    complete: `mark ${THEIR_CHORE} as done and approved`,
    undo: `take back your claim on ${CHORE}`,
    approve: `approve ${THEIR_CHORE}{priced, select, yes { for {amount}} other {}}`,
    disapprove: `send back ${THEIR_CHORE}`,
    revoke: `take back the approval of ${THEIR_CHORE}`,
    takeover: `take over ${CHORE} from {owner}`,
    exchange: `take ${CHORE} from {owner} in return`,
    hand_back: `hand ${CHORE} back to {owner}`,
    skip: `skip this round of ${THEIR_CHORE}`,
    pause: `pause {whose, select, own {your} other {{member}’s}} chores ${UNTIL}`,
    resume: 'end {whose, select, own {your} other {{member}’s}} pause',
    request_pause: `ask an approver to pause your chores ${UNTIL}`,
    decline_pause: '{whose, select, own {withdraw your} other {turn down {member}’s}} request for a pause',
    focus: '{ends, select, yes {hold your messages until {until}} other {end your focus time}}',
  } satisfies Record<ChoreStep['type'], string>,
  done: {
    claim: `Ticked off ${CHORE}${FOR_MEMBER}.`,
    complete: `Marked ${THEIR_CHORE} as done.`,
    undo: `Took back your claim on ${CHORE}.`,
    approve: `Approved ${THEIR_CHORE}{priced, select, yes { at {amount}} other {}}.`,
    disapprove: `Sent back ${THEIR_CHORE}.`,
    revoke: `Took back the approval of ${THEIR_CHORE}, so it no longer counts as done.`,
    takeover: `You have taken over ${CHORE} from {owner}.`,
    exchange: `You have taken ${CHORE} from {owner} in return.`,
    hand_back: `${CHORE} is back with {owner}.`,
    skip: `Skipped this round of ${THEIR_CHORE}.`,
    pause: `{whose, select, own {Your} other {{member}’s}} chores are paused ${UNTIL}.`,
    resume: '{whose, select, own {Your} other {{member}’s}} chores are running again.',
    request_pause: `Asked the approvers to pause your chores ${UNTIL}. Your chores run on until one of them agrees.`,
    decline_pause: '{whose, select, own {Withdrew your} other {Turned down {member}’s}} request for a pause.',
    focus:
      '{ends, select, yes {Focus time until {until}: only reminders get through.} other {Your focus time is over.}}',
  } satisfies Record<ChoreStep['type'], string>,
  waits: 'It is waiting to be checked.',
  paid: `{whose, select, own {You get} other {{member} gets}} {amount}.`,
  reason: 'Your note: “{note}”',
  next_due: 'It is next due by {due}.',
  refused: `${CHORE}: {why}`,
  outdated:
    'Your message reached me late and things have moved on, so I did not {what}. Say it again if it still holds.',
  gone: 'a deleted chore',

  undo: 'Say “undo” to take that back.',
  undo_approval: 'Say “undo” to take that back; it then counts as not done.',
  remedy: {
    claim: 'It needed no checking, so only an approver can take it back.',
    undo: `If it is done after all, say “{chore} done”.`,
    disapprove: `If it was fine after all, say “mark {whose, select, own {} other {{member}’s }}{chore} as done”.`,
    revoke: `If it was fine after all, say “mark {whose, select, own {} other {{member}’s }}{chore} as done”.`,
    hand_back:
      '{whose, select, own {To take it again before it is due, say “take over {chore} from {owner}”.} other {Only {member} can take it over again.}}',
    skip: 'A skip cannot be undone, but you can change the due time in the app.',
    decline_pause:
      '{whose, select, own {To ask again, say “away until Friday”.} other {To allow it after all, say “pause {member}” and until when.}}',
    lasting: 'That cannot be undone from here.',
    say_again: 'To have it as it was, send your earlier message again.',
  },

  ask: {
    confirm: 'Shall I {what}?',
    again: 'That was ticked off only a little while ago. Has it been done again, and shall I {what} once more?',
    yes_or_no: 'Say yes or no.',
    choose: 'Which do you mean? Answer with its number or name.',
    choice: '{number}. To {what}. {terms}',
  },
  buttons: {
    yes: 'Yes',
    no: 'No',
    neither: 'Neither',
    undo: 'Undo',
    choice: '{number}. {label}',
    chore: 'The chore',
    reward: 'The reward',
    extra: 'As an extra',
    old: 'An old button',
  },

  notes: {
    untouched: 'Nothing changed.',
    not_yours: `${CHORE} is not yours to tick off, so nothing changed.`,
    nothing_waiting: `No claim on ${CHORE} fits that, so nothing changed.`,
    not_claimed: `You have no claim waiting on ${CHORE}.`,
    not_taken: `You are not part of a takeover of ${CHORE}.`,
    approved_since: `${CHORE} has been approved already. An approver can take that back by saying “revoke {chore}”.`,
    not_away: '{whose, select, own {Your} other {{member}’s}} chores are not paused, so nothing changed.',
    not_expected:
      '{whose, select, own {You are} other {{member} is}} not expected home at any set time, so nothing changed.',
    name_time: 'Nothing changed. To tell the house when to expect you, say “home in 20 minutes” or “home at 6”.',
    no_call: 'Nothing like that is waiting for a yes, so nothing changed.',
    not_in_use: 'That is not in use here, so nothing changed.',
    no_request: 'No request that is waiting fits that, so nothing changed.',
    no_presets: 'No bonus or penalty fits that, so nothing changed.',
    bad_amount: 'I cannot use that amount, so nothing changed.',
    name_member: 'Please say that again with the name of the member.',
    not_saving: 'You are not saving for that, so nothing changed.',
    nothing_to_pay: '{whose, select, own {You have} other {{member} has}} nothing to pay out.',
    not_understood: 'I did not find anything to do in that, so nothing changed. Say “help” to see what I understand.',
    unclear: 'I did not quite follow that, so nothing changed.',
    acknowledged: 'Nothing changed. Say “what’s left?” to see your chores, or “help”.',
    dropped: 'All right, I have left that alone.',
    lapsed: 'That is no longer open, so nothing changed. Tell me again what you would like.',
    too_late: 'Your message reached me too late for that, so nothing changed.',
    too_many: 'That fits too many things. Please name the one you mean, and whose it is.',
    name_chore: 'Please say that again with the name of the chore.',
    nothing_open: 'You have nothing open to tick off.',
    none_waiting: 'Nothing is waiting to be checked.',
    none_taken: 'You are not part of a takeover at the moment.',
    not_focusing: 'You have no focus time running.',
    nothing_to_undo: 'There is nothing to undo.',
    cannot_undo: 'There is nothing that I can take back from here. History in the app shows what was done.',
  },

  item: '• {item}',
  more: '… and {count, number} more in the app.',
  left: 'Left for {whose, select, own {you} other {{member}}} today:',
  nothing_left: 'Nothing is left for {whose, select, own {you} other {{member}}} today.',
  next: 'Next: {item}.',
  open: `{chore}${FOR_MEMBER}{when, select, overdue {, overdue since {due}} due {, by {due}} other {}}`,
  waiting: 'Waiting to be checked:',
  claim: '{chore}{whose, select, own {} other { ({member})}}',
  standing: `${THEIR_CHORE} is {state, select, approved {done} claimed {waiting to be checked} paused {paused} overdue {overdue} due {due by {due}} other {still to do}}.`,
  how_to_claim: 'Once it is done, say “{chore} done”.',
  points: chatPoints,
  home: chatHome,
  split: {
    off: 'This household does not show how the work is split. That can be switched on in the app.',
    heading: 'Minutes a day:',
    member:
      '{member}: {planned, number} planned, where {fair, number} would be fair{known, select, yes {; {done, number} done lately} other {}}',
  },
  allowance: 'You have {count, plural, =0 {no takeovers} one {# takeover} other {# takeovers}} left this week.',
  help: {
    heading: 'Use your own words. For example:',
    claim: '“{chore} done”',
    due: '“What’s left today?”',
    takeover: '“I’ll take {chore} from {member}”, “hand it back”',
    review: '“Approve all”, “reject {chore}, and why”',
    skip: '“Skip {chore} this week”',
    pause: '“Away until Friday”',
    focus: '“Focus for 2h”',
    home: '“Home at 6”',
    points: '“My balance”, “my goals”',
    shop: '“What can I afford?”, “redeem {name}”, “save for {name}”',
    adjust: '“Give {member} {amount} for helping”',
    week: '“How was my week?”',
    split: '“How was my week?”, “how is the work split?”',
    undo: '“Undo”',
  },
} as const;

export const chatOperationSummaries = {
  say: 'Say something in the chat, or tap one of its buttons',
  get_chat: 'Read your own conversation',
} as const;
