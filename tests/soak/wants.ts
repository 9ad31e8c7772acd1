// What members may want next: the property tests' wishes, and those that only a long life needs.
import fc from 'fast-check';
import { Commands, type CommandType } from '../../src/schema/commands.ts';
import { absenceWishes } from '../properties/everyday-wishes.ts';
import { goalWish } from '../properties/goal-wishes.ts';
import { homeWishes } from '../properties/home-wishes.ts';
import { rotaWishes } from '../properties/rota-wishes.ts';
import { shopWishes } from '../properties/shop-wishes.ts';
import { choreWishes, householdWish, MEMBERS, type Wish } from '../properties/wishes.ts';
import { CHORES, HOUSEKEEPING, LISTED_SCENE } from './household.ts';

const NAMES = Array.from({ length: CHORES }, (_, index) => `Chore ${index}`);
const ZONES = ['Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'];

const who = fc.noBias(fc.nat(59));
const chore = fc.noBias(fc.nat(CHORES - 1));
const member = fc.constantFrom(...MEMBERS);

function wish(type: CommandType, args: Record<string, fc.Arbitrary<unknown>>) {
  return fc.record(args).map((drawn): Wish[] => [{ type, args: { ...drawn } }]);
}

/** Each of these passes only after the one before it. */
function chain(...types: CommandType[]) {
  return fc.tuple(chore, who).map(([chore, who]) => types.map((type): Wish => ({ type, chore, who, args: {} })));
}

/** One owner is helped by one member after another, each in a fresh round, which is how the owner's limit is met. */
const muchHelped = fc.tuple(chore, fc.noBias(fc.nat(11))).map(([chore, first]) =>
  // Twelve on names the same assignee, however many there are, and another taker.
  [first, first + 12, first + 24, first + 36].flatMap((who): Wish[] => [
    { type: 'skip', chore, who, args: {} },
    { type: 'takeover', chore, who, args: {} },
  ]),
);

const confirmedCall = fc
  .constantFrom(LISTED_SCENE, 'scene.unlisted', 'cover.garage', 'valve.main', 'light.hall')
  .map((entity): Wish[] => [
    { type: 'ha_call', args: { service: 'homeassistant.turn_on', entity } },
    { type: 'confirm', args: {} },
  ]);

function upheavals(time: fc.Arbitrary<string>) {
  const housekeeping = fc.record({
    enabled: fc.constantFrom(true, true, false),
    guests: fc.constantFrom(false, false, true),
  });
  const withoutChore = HOUSEKEEPING.appliances.map((appliance) => ({ ...appliance, chore: null }));
  return fc.oneof(
    wish('configure', { time_zone: fc.constantFrom(...ZONES) }),
    wish('configure', { approvals: fc.constantFrom(true, true, false), points: fc.constantFrom(true, true, false) }),
    wish('configure', { takeovers_per_week: fc.nat(4), allowed_actions: fc.subarray([LISTED_SCENE]) }),
    wish('configure', {
      housekeeping: housekeeping.map((own) => ({ ...HOUSEKEEPING, appliances: withoutChore, ...own })),
    }),
    wish('edit_member', { member, role: fc.constantFrom('member', 'approver') }),
    wish('erase_member', { member }),
    wish('add_member', { name: member }),
    wish('add_chore', {
      name: fc.constantFrom(...NAMES),
      due: time,
      assignees: fc.subarray(MEMBERS, { minLength: 1 }),
    }),
    { weight: 3, arbitrary: confirmedCall },
  );
}

/** `time` gives a local time near the present of the life that draws from it. */
export function wants(time: fc.Arbitrary<string>): fc.Arbitrary<Wish[]> {
  const aboutChore = fc
    .tuple(choreWishes(time), chore)
    .map(([wishes, chore]) => wishes.map((one) => ({ ...one, chore })));
  const weighted = (weight: number, arbitrary: fc.Arbitrary<Wish[]>) => ({ weight, arbitrary });
  return fc.oneof(
    weighted(40, aboutChore),
    weighted(5, chain('claim', 'approve')),
    weighted(3, chain('takeover', 'exchange')),
    weighted(1, chain('takeover', 'hand_back')),
    weighted(2, muchHelped),
    weighted(8, fc.tuple(householdWish(time))),
    weighted(12, shopWishes),
    weighted(4, fc.tuple(goalWish)),
    weighted(5, homeWishes(time)),
    weighted(3, rotaWishes(CHORES)),
    weighted(4, fc.oneof(...absenceWishes(time, NAMES))),
    weighted(7, upheavals(time)),
  );
}

/** The commands that no wish is for. The rarest is drawn about once in 700 times. */
export function withoutGenerator(types = Object.keys(Commands)) {
  const drawn = fc.sample(wants(fc.constant('2027-03-01T12:00')), { seed: 1, numRuns: 8000, unbiased: true });
  const wished = new Set<string>(drawn.flat().map(({ type }) => type));
  return types.filter((type) => !wished.has(type));
}
