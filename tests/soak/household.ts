// A random household, as the head of a scenario, and the home that it lives in.
import fc from 'fast-check';
import { writeInstant } from '../../src/engines/time/local-time.ts';
import { everydayChore } from '../properties/everyday-wishes.ts';
import { GOALS } from '../properties/goal-wishes.ts';
import { anyPlan } from '../properties/plans.ts';
import { APPROVER } from '../properties/wishes.ts';
import type { Dice } from './dice.ts';

export const CHORES = 3;
export const PEOPLE = ['person.pat', 'person.ana'];
export const LISTED_SCENE = 'scene.evening';

export const HOUSEKEEPING = {
  enabled: true,
  notify: [APPROVER],
  people: PEOPLE,
  lights: ['light.hall'],
  thermostats: [{ entity: 'climate.hall', setback: 16 }],
  appliances: [
    { name: 'Dishwasher', entity: 'sensor.dishwasher', running: ['run'], finished: ['finished'], chore: 'Chore 0' },
    { name: 'Washer', entity: 'sensor.washer_watts', above: 5 },
  ],
};

const HOME = {
  ...Object.fromEntries(PEOPLE.map((person) => [person, 'home'])),
  'light.hall': 'on',
  'climate.hall': { state: 'heat', temperature: 21 },
};

const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

const plans = anyPlan(CHORES, 1);
const messaging = fc.record(
  {
    interruptions_per_day: fc.constantFrom(1, 2, 3),
    quiet_hours: fc.constantFrom(null, '02:30-14:00', '23:30-00:30'),
    weekly_report: fc.boolean(),
  },
  { requiredKeys: [] },
);

export function drawHousehold(dice: Dice, seed: number) {
  const plan = dice.draw(plans);
  const { settings, members, chores, rewards, bonuses, penalties } = plan.founding;
  const { time_zone, missed_penalty, pocket_money } = settings;
  return {
    name: `Seed ${seed}`,
    household: {
      time_zone,
      missed_penalty,
      pocket_money,
      takeovers_per_week: dice.pick([1, 2, 3]),
      allowed_actions: [LISTED_SCENE],
      housekeeping: HOUSEKEEPING,
    },
    members: members.map(({ approver, ...member }) => ({
      ...member,
      ...(approver && { admin: true }),
      ...dice.draw(messaging),
    })),
    chores: chores.map((chore, index) => ({
      ...(dice.oneIn(2) ? dice.draw(everydayChore(plan, chore, index)) : chore),
      // The plans' seasons last days, which in a year would leave little to do.
      season: dice.oneIn(5) ? [...MONTHS.filter(() => !dice.oneIn(4)), { from: '12-24', until: '01-06' }] : null,
      auto_approve: dice.oneIn(4),
      ...(dice.oneIn(6) && { call: { service: 'switch.turn_on', entity: 'switch.tv' } }),
    })),
    rewards,
    bonuses,
    penalties,
    goals: dice.oneIn(4) ? GOALS.filter(({ name }) => name === 'Daily' || dice.oneIn(3)) : [],
    home: HOME,
    start: writeInstant(time_zone, plan.start),
    invariants: true,
  };
}
