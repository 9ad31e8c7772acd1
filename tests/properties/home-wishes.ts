import fc from 'fast-check';
import type { CommandType } from '../../src/schema/commands.ts';
import type { Wish } from './wishes.ts';

const call = fc.constantFrom(
  { service: 'light.turn_off', entity: 'light.hall' },
  { service: 'switch.turn_on', entity: 'switch.tv' },
  { service: 'climate.set_temperature', entity: 'climate.hall', data: { temperature: 16 } },
  { service: 'lock.unlock', entity: 'lock.front_door' },
);
const answer = fc.constantFrom<CommandType>('confirm', 'decline');

/** Calls that are asked for, answered or left to lapse, with no home there to make them. */
export function homeWishes(time: fc.Arbitrary<string>): fc.Arbitrary<Wish[]> {
  const asked = call.map((args): Wish => ({ type: 'ha_call', args }));
  const answered = answer.map((type): Wish => ({ type, args: {} }));
  const expected = fc
    .tuple(fc.nat(3), fc.option(time))
    .map(([who, at]): Wish => ({ type: 'expect_back', who, args: { at } }));
  return fc.oneof(fc.constant([]), fc.tuple(asked), fc.tuple(asked, answered), fc.tuple(expected, answered));
}
