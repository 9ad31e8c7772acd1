import type { SignalType } from '../../schema/signals.ts';
import { goalHistory } from './goals.ts';
import { homeHistory } from './home.ts';
import { pointHistory } from './points.ts';

/**
 * `{by}` is "nobody" when time or the operator caused it. `{amount}` is a signal's points in the household's currency,
 * such as "5 stars"; use it only where `{paid}` is true, which it is not for nothing, nor where points are off.
 */
export const history = {
  household_created: 'The household was set up.',
  household_configured: '{by} changed the household’s settings.',
  time_zone_changed: 'The time zone changed from {from} to {to}.',
  backup_restored: 'The household was restored from a backup, as it stood on {from}.',
  clock_rewound: 'The household was brought back from {from} to the true time.',
  member_added: '{member} joined the household.',
  balance_opened: '{member} started {gain, select, true {with} other {out owing}} {amount}.',
  posting_imported: '{member} {gain, select, true {got} other {gave up}} {amount}: {what}.',
  totals_imported: '{member}’s totals were brought in.',
  chore_totals_imported: '{member}’s totals for {chore} were brought in.',
  member_edited: '{by} changed {member}’s details.',
  member_removed: '{member} left the household.',
  member_erased: 'A member’s personal data was erased.',
  member_paused: '{dated, select, true {{member} is away until {until}.} other {{member} is away.}}',
  member_resumed: '{member} is back.',
  occurrence_changed:
    '{whose} for {occurrence} {skip, select, true {is skipped} other {is {moved, select, true {moved to {due}} other {at its usual time}}{given, select, true {, and goes to {to}} other {}}}}.',
  swap_offered: '{member} offered {asked} {chore} on {day} for {for_chore_name} on {for_day}.',
  swap_answered:
    '{answer, select, agreed {{member} and {asked} swapped} declined {{asked} said no to swapping} other {{member} no longer offers to swap}} {chore} on {day} for {for_chore_name} on {for_day}.',
  pause_booked:
    '{member} will be {some, select, true {let off {chores}} other {away}} from {from}{dated, select, true { until {until}} other {}}.',
  pause_cancelled: '{by} cancelled {member}’s time off from {from}.',
  pause_backdated: '{member} had time off from {from} until {until}.',
  chores_paused: '{member} is let off {chores}.',
  chores_resumed: '{member} is back on {chores}.',
  season_changed: '{chore} is {in_season, select, true {in season again} other {out of season}}.',
  share_covered: '{member} {ended, select, true {no longer covers} other {covers}} {chore} for {absent}.',
  pause_requested:
    '{member} asked to be away{later, select, true { from {from}} other {}}{dated, select, true { until {until}} other {}}.',
  pause_answered:
    '{granted, select, true {{by} agreed to {member}’s time away.} other {{self, select, true {{member} no longer asks to be away.} other {{by} said no to {member}’s time away.}}}}',
  focus_set: '{dated, select, true {{member} is focusing until {until}.} other {{member} stopped focusing.}}',
  messages_configured: '{by} changed how {member} gets messages.',
  share_taken_over:
    '{exchange, select, true {{member} took on {owner}’s {chore} in return.} other {{member} took over {owner}’s {chore}.}}',
  share_handed_back: '{chore} went back from {member} to {owner}.',
  hand_back_undone: '{chore} is with {member} again.',
  takeover_limit_hit: '{member} could not take over {owner}’s {chore}: the weekly limit was reached.',
  member_invited: '{by} made a sign-in link for {member}.',
  sign_on_connected: '{member} connected an outside account for signing in.',
  sign_on_disconnected: '{member} disconnected an outside account.',
  sign_ins_ended: '{by} ended {count, plural, one {one} other {#}} of {member}’s sign-ins.',
  password_set: '{member} chose a password.',
  webhook_changed:
    '{how, select, added {{by} added the webhook “{name}”.} paused {{by} paused the webhook “{name}”.} resumed {{by} resumed the webhook “{name}”.} rotated {{by} made a new secret for the webhook “{name}”.} skipped {{by} skipped what was waiting for the webhook “{name}”.} stopped {The webhook “{name}” was stopped, because nothing could be delivered to it.} removed {{by} removed the webhook “{name}”.} other {{by} changed the webhook “{name}”.}}',
  calendar_link_changed:
    '{by} {how, select, made {made} other {revoked}} a link to {personal, select, true {{member}’s} other {the household’s}} calendar.',
  token_created: '{by} made the API token “{name}” for {member}.',
  token_revoked: '{by} revoked {member}’s API token “{name}”.',
  tablet_paired: 'The wall tablet “{name}” was paired.',
  tablet_revoked: '{by} unpaired the wall tablet “{name}”.',
  pin_changed: '{by} {removed, select, true {removed} other {set}} {member}’s PIN.',
  channel_set_up:
    '{by} set up {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {the Home Assistant app} other {push notifications}}.',
  channel_removed:
    '{by} removed {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {the Home Assistant app} other {push notifications}}.',
  channel_linked:
    '{member} linked {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {a phone with the Home Assistant app} other {a device for notifications}}.',
  channel_unlinked:
    '{member}’s {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {phone} other {device}} was unlinked.',
  chore_added: '{acted, select, true {{by} added {chore}.} other {{chore} was added.}}',
  chore_edited: '{by} changed {chore}.',
  chore_removed: '{by} deleted {chore}.',
  chore_archived: '{by} archived {chore}.',
  chore_brought_back: '{by} brought {chore} back from the archive.',
  step_ticked:
    '{by} {done, select, true {ticked} other {unticked}} “{step}” in {self, select, true {{chore}} other {{whose}}}.',
  due_set: '{dated, select, true {{by} moved {whose} to {due}.} other {{by} took the due time off {whose}.}}',
  turn_set: '{by} gave the turn at {chore} to {member}.',
  turn_passed: 'The turn at {chore} passed to {member}.',
  past_imported:
    '{member} {what, select, done {did} skipped {skipped} missed {missed} other {was told “not yet” for}} {chore}{paid, select, true { (+{amount})} other {}}{noted, select, true {: {note}} other {.}}',
  claim_made: '{member} ticked off {chore}.',
  claim_approved:
    '{how, select, approve {{by} approved {whose}} complete {{self, select, true {{member} did {chore}} other {{by} marked {chore} done for {member}}}} stand_in {{self, select, true {{member} did {chore}} other {{by} noted that {member} did {chore}}}} at_once {{member} did {chore}} other {{whose} was approved automatically}}{paid, select, true { (+{amount}{payee})} other {}}.',
  claim_disapproved: '{by} said “not yet” to {whose}{noted, select, true {: {note}} other {.}}',
  claim_withdrawn: '{member} took back the tick on {chore}.',
  claim_carried: '{whose} was still waiting to be checked when the next one began.',
  claim_cleared: '{whose} was not checked in time, and was dropped.',
  claim_revoked: '{by} undid {whose}{paid, select, true { (−{amount})} other {}}.',
  claim_restored: '{whose} is waiting to be checked again.',
  command_taken_back:
    '{by} took back {command, select, disapprove {the “not yet” to} skip {skipping} reset {restarting} set_due {moving} set_turn {the change of turn at} approve {the approval of} other {the tick on}} {whose}.',
  days_forgiven:
    '{by} forgave {everyone, select, true {everyone’s} other {{member}’s}} misses {one_day, select, true {of {first}} other {from {first} to {last}}}.',
  lateness_undone: '{member} was not late with {chore} after all.',
  streak_restored: '{member}’s run of {streak, number} at {chore} did not end after all.',
  round_closed:
    '{cause, select, skip {{by} skipped {whose}.} reset {{by} started {whose} again.} other {{whose} started again.}}',
  round_reopened: '{whose} went back to the turn before.',
  share_fell_overdue: '{member} was late with {chore}.',
  share_excused: '{member} was away, and did not have to do {chore}.',
  share_spared: '{chore} became {member}’s after it was due, and will not count against them.',
  streaks_changed: '{member} at {chore}: {streak, number} done and {missed_streak, number} missed in a row.',
  streak_lost: '{member}’s run of {streak, number} at {chore} ended.',
  chore_missed:
    '{member} missed {chore}{missed_streak, plural, one {} other {, # times in a row}}{paid, select, true { (−{amount})} other {}}.',
  miss_undone: '{member}’s miss of {chore} was taken back{paid, select, true { (+{amount})} other {}}.',
  ...homeHistory,
  ...pointHistory,
  ...goalHistory,
} as const satisfies Record<SignalType, string>;

export const historyWords = {
  whose: '{member}’s {chore}',
  on_behalf: '{chore} for {owner}',
  payee: ' to {member}',
  logged_later: '{sentence} It was done earlier: {when}.',
  nobody: 'Pitchin',
  hidden: 'Something changed.',
} as const;

/** `{cause}` is a name, or for `manual` and `payout` a note, which is there if `{noted}` is true. */
export const ledger = {
  opening: 'Opening balance',
  manual: '{noted, select, true {{cause}} other {Changed by hand}}',
  bonus: '{cause}',
  penalty: '{cause}',
  reward: '{cause}',
  payout: 'Paid out as {money}{noted, select, true {: {cause}} other {}}',
  prize: 'Prize for {cause}',
  chore: '{cause}',
  missed_penalty: '{cause} missed too often',
  reversal: '{source, select, missed_penalty {Penalty for {cause}, taken back} other {{what}, undone}}',
} as const;
