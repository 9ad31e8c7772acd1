/** `{what}` is a call in words, such as "switch off Hall". */
export const homeHistory = {
  connection_set_up:
    '{by} set up the connection to {connection, select, mqtt {the MQTT broker} other {Home Assistant}}.',
  connection_removed:
    '{by} removed the connection to {connection, select, mqtt {the MQTT broker} other {Home Assistant}}.',
  house_emptied:
    '{again, select, true {The connection is back and the house is still empty, so the wait starts again.} other {Everyone is out.}}',
  house_occupied:
    '{occupancy, select, home {Home again: {devices}.} guests {Guests are in, so the house does not count as empty.} unheard {Nothing is heard from {devices}, so someone might be in.} other {Nobody is tracked any more.}}',
  back_expected:
    '{dated, select, true {{member} expects to be back by {until}.} other {{member} no longer has a time to be back.}}',
  housekeeping_waited:
    'The house is left as it is for now: {why, select, expected {someone said they would be back soon} calendar {a calendar says that someone is due back} other {someone is on the way home}}.',
  house_kept:
    '{calls, plural, =0 {The house has been empty for a while, and there was nothing to turn off or down.} other {The house has been empty for a while, and nobody is due back.}}',
  device_left:
    '{label} was left alone: {why, select, unheard {it could not be heard} off {it was off} saving {it was already at its setback, or beyond} changed {it was no longer at its setback} switched_off {housekeeping was switched off, so it stays at its setback} other {it has no setback in the mode it was in}}.',
  restore_waited: '{label} cannot be heard, so it is still at its setback.',
  lights_turned_off: 'Turning off {devices}.',
  calls_held: 'Waiting for a yes to {what}.',
  call_confirmed: '{by} said yes to {what}.',
  call_dropped:
    'Pitchin did not {what}: {why, select, declined {{by} said no} lapsed {nobody answered within a day} home {someone came home first} guests {guests are in} other {housekeeping was switched off}}.',
  call_ended:
    '{outcome, select, took_effect {Done, and checked: {what}.} sent {Sent, with no way to check it: {what}.} other {{failed}}}',
  cycle_began: '{appliance} started.',
  cycle_too_short: '{appliance} ran for only {minutes, plural, one {# minute} other {# minutes}}, which is no cycle.',
  cycle_finished: '{appliance} finished after {minutes, plural, one {# minute} other {# minutes}}.',
} as const;

export const homeOperationSummaries = {
  ha_call: 'Ask for a device call, which the gate makes, holds or refuses',
  confirm: 'Say yes to a held device call',
  decline: 'Say no to a held device call',
  expect_back: 'Say when a member will be home, so that the house waits for them',
} as const;

export const home = {
  log: {
    report_failed: 'What the home of household {household} reported could not be stored. Trying again in a minute.',
  },
} as const;
