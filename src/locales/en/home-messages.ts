/** What the house says unprompted. */
export const homeMessages = {
  lights_off: 'Nobody is home, so Pitchin turned off {devices}.',
  appliance_done: '{appliance} has finished.',
  raised: '{appliance} has finished. Next: {chore}.',
  setback: 'Nobody is home. Set {device} to {setting} now, and back again when someone returns?',
  lights: 'Nobody is home. Turn off {device}?',
  call: '{cause}: {what}?',
  what: '{verb, select, turn_on {switch on {device}} turn_off {switch off {device}} run {run {device}} set_temperature {set {device} to {setting}} other {run {service} on {device}}}',
  degrees: '{value, number}°',
  range: '{low, number}–{high, number}°',
  failed:
    'Pitchin tried to {what}, but {outcome, select, no_effect {nothing changed.} rejected {Home Assistant refused: {detail}} unreachable {could not reach Home Assistant.} forbidden {its own rules forbid that call.} other {cannot tell whether that worked.}}',
  retry: '{failed} It will try again.',
  asked: 'Should Pitchin {what}?',
  with: '{what} with {data}',
} as const;
