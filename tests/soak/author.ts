// Writes a household's life as scenario steps, each one after seeing what the one before it did.
import fc from 'fast-check';
import { currentMembers, membersCalled } from '../../src/engines/household/lookup.ts';
import { writeInstant } from '../../src/engines/time/local-time.ts';
import { DAY, HOUR, MINUTE, offsetAt } from '../../src/engines/time/zone.ts';
import { isOwnCommand } from '../../src/managers/work/pipeline.ts';
import type { Household } from '../../src/schema/records.ts';
import { commandIn, type Step } from '../../src/simulate/scenario.ts';
import { APPROVER, commandFor, MEMBERS, type Wish } from '../properties/wishes.ts';
import type { Dice } from './dice.ts';
import { CHORES, PEOPLE } from './household.ts';
import { wants } from './wants.ts';

export interface Present {
  household(): Household;
  now(): number;
}

/** What follows a request into the future: it may arrive late, or again. */
const MOST_IN_FLIGHT = 6;
const CAN_NAME_ROUND = ['claim', 'complete', 'skip', 'takeover'];
const PAUSES = [MINUTE, 4 * MINUTE, 11 * MINUTE, 35 * MINUTE, 2 * HOUR, 5 * HOUR, 13 * HOUR];
const BETWEEN_SPELLS = { least: 50, most: 230 };

export class Author {
  readonly #wants: fc.Arbitrary<Wish[]>;
  #inFlight: Step[] = [];
  #requests = 0;

  constructor(
    private readonly dice: Dice,
    private readonly present: Present,
    private readonly end: number,
  ) {
    const soon = fc.noBias(fc.integer({ min: -4, max: 120 })).map((halfHours) => {
      const { settled_at, settings } = present.household();
      const half = 30 * MINUTE;
      return writeInstant(settings.time_zone, (Math.floor(settled_at / half) + halfHours) * half);
    });
    this.#wants = wants(soon);
  }

  /** Busy spells of a few days, with months between them in which nobody does anything. */
  *life(): Generator<Step> {
    for (const member of [APPROVER, 'Ana']) yield { link_telegram: { member, by: APPROVER } };
    while (this.present.now() < this.end) {
      yield* this.#spell();
      yield* this.#lull();
    }
  }

  *#spell(): Generator<Step> {
    yield* this.#replenish();
    for (let events = 12 + this.dice.below(24); events > 0; events -= 1) {
      const roll = this.dice.below(100);
      if (roll < 58) yield* this.#commands();
      else if (roll < 76) yield this.#risky({ at: this.#in(this.dice.pick(PAUSES)) });
      else if (roll < 83) yield* this.#arrival();
      else if (roll < 89) yield* this.#home();
      else if (roll < 91) yield* this.#chat();
      else if (roll < 94) yield* this.#flakyChannel();
      else if (roll < 97) yield* this.#outage(this.dice.pick(PAUSES));
      else yield* this.#wrongClock();
    }
    while (this.#inFlight.length > 0) yield* this.#arrival();
  }

  /** Every other one ends on the eve of a clock change, if one is near enough. */
  *#lull(): Generator<Step> {
    const { dice, present } = this;
    const zone = present.household().settings.time_zone;
    const from = present.now();
    const days = BETWEEN_SPELLS.least + dice.below(BETWEEN_SPELLS.most - BETWEEN_SPELLS.least);
    const eves = Array.from({ length: days }, (_, day) => from + (day + 1) * DAY);
    const eve = eves.find((at) => offsetAt(zone, at) !== offsetAt(zone, at + DAY));
    const until = Math.min(this.end, (dice.oneIn(2) && eve) || from + days * DAY + dice.below(24) * HOUR);
    const left = () => Math.max(0, until - present.now());

    yield { at: this.#in(Math.min(left(), dice.pick([1, 1, 1, 2, 8]) * DAY)) };
    // Missing every chore on every day for months would take half of the run, and show nothing that one chore does not.
    for (const { settings } of present.household().chores) {
      if (settings.repeat && !dice.oneIn(4)) yield { edit: { chore: settings.name, archived: true, by: APPROVER } };
    }
    if (dice.oneIn(3)) yield this.#risky({ clock: this.#in(left()) });
    else yield* this.#outage(left());
  }

  /** Otherwise a long life would end with nobody, and nothing to do. */
  *#replenish(): Generator<Step> {
    const { present, dice } = this;
    for (const name of MEMBERS) {
      const member = currentMembers(present.household()).find((one) => one.name === name);
      if (!member) yield { add_member: { name, by: APPROVER } };
      else if (member.away && dice.oneIn(2)) yield { edit_member: { member: name, away: null, by: APPROVER } };
      else if (member.pause) yield { resume: { member: name, by: APPROVER } };
    }
    const { approvals, points } = present.household().settings;
    if (!approvals || !points) yield { configure: { approvals: true, points: true, by: APPROVER } };
    for (let index = 0; index < CHORES; index += 1) {
      const name = `Chore ${index}`;
      const settings = present.household().chores.find((chore) => chore.settings.name === name)?.settings;
      const assignees = MEMBERS.filter(() => !dice.oneIn(3));
      if (!settings) yield { add_chore: { name, points: 3, assignees, by: APPROVER } };
      else if (settings.archived || settings.assignees.length === 0)
        yield {
          edit: { chore: name, ...(settings.assignees.length === 0 && { assignees }), archived: false, by: APPROVER },
        };
    }
  }

  *#commands(): Generator<Step> {
    const { dice } = this;
    for (const wish of dice.draw(this.#wants)) {
      const step = this.#stepFor(wish);
      const roll = dice.below(20);
      if (roll === 0) {
        yield this.#risky({ ...step, request: null });
        continue;
      }
      const request = { ...step, request: `r${++this.#requests}` };
      const isLate = roll === 1 && this.#inFlight.length < MOST_IN_FLIGHT;
      const sent = this.#risky(roll === 2 ? { ...request, copies: 2 } : request);
      if (isLate || roll === 3 || sent.fault) this.#inFlight.push(request);
      if (!isLate) yield sent;
    }
  }

  /** A request that was held up, or a second copy of one, in any order. Now and then a client reuses an id. */
  *#arrival(): Generator<Step> {
    const [step] = this.#inFlight.splice(this.dice.below(this.#inFlight.length), 1);
    if (step) yield this.#risky(this.dice.oneIn(12) ? { ...step, request: `r${this.#requests}` } : step);
  }

  #stepFor(wish: Wish): Step {
    const { dice } = this;
    const household = this.present.household();
    const { type, args } = commandFor(household, wish);
    const chore = household.chores.find(({ id }) => id === args.chore);
    const round = chore?.rounds.find(({ member }) => member === null || member === args.member)?.number;
    const claim = chore?.claims.findLast(({ member }) => member === args.member)?.id;
    const seen = { ...(CAN_NAME_ROUND.includes(type) && { round }), ...(type === 'approve' && { claim }) };
    const named = withNames(household, { ...args, ...(dice.oneIn(3) && seen) });
    if (type === 'reverse') named.entry = 'last';
    const isOwn = isOwnCommand(type) && type !== 'take_back' && !dice.oneIn(4);
    const rightful = isOwn && typeof named.member === 'string' ? named.member : APPROVER;
    return { [type]: { ...named, by: dice.oneIn(10) ? dice.pick(MEMBERS) : rightful } };
  }

  *#chat(): Generator<Step> {
    const { dice } = this;
    const [chore, other] = [`Chore ${dice.below(CHORES)}`, dice.pick(MEMBERS)];
    const text = dice.pick([`done ${chore}`, `approve ${other} ${chore}`, 'approve all', 'undo', 'yes']);
    yield this.#risky({ say: { member: dice.pick([APPROVER, ...MEMBERS]), text } });
  }

  *#home(): Generator<Step> {
    const { dice } = this;
    const everyone = (state: string) => Object.fromEntries(PEOPLE.map((person) => [person, state]));
    const stories: NonNullable<Step['home']>[][] = [
      [{ ...everyone('not_home'), 'light.hall': 'on' }, { 'person.ana': 'unavailable' }, everyone('work')],
      [{ 'person.pat': 'home', 'light.hall': 'on' }, everyone('not_home'), { 'person.pat': 'home' }],
      ['run', dice.pick(['run', 'unavailable']), 'finished'].map((state) => ({ 'sensor.dishwasher': state })),
      ['400', dice.pick(['2', 'unavailable']), '1'].map((state) => ({ 'sensor.washer_watts': state })),
    ];
    for (const home of dice.pick(stories)) {
      yield this.#risky({ home });
      const wait = dice.pick([3, 12, 35, 35, 50]) * MINUTE;
      if (dice.oneIn(5)) yield* this.#outage(wait);
      else yield this.#risky({ at: this.#in(wait) });
      if (this.present.household().home.held.length > 0 && dice.oneIn(2))
        yield this.#risky({ confirm: { by: dice.pick([APPROVER, APPROVER, 'Ana']) } });
    }
  }

  *#flakyChannel(): Generator<Step> {
    const { dice } = this;
    yield { telegram: dice.pick(['down', 'busy', 'silent', 'failing'] as const) };
    yield this.#risky({ adjust: { member: 'Ana', points: 1, by: APPROVER } });
    yield* this.#commands();
    yield this.#risky({ at: this.#in(dice.pick([1, 1, 3]) * MINUTE) });
    yield { telegram: 'up' };
  }

  *#outage(length: number): Generator<Step> {
    const { dice } = this;
    yield { server: 'stop' };
    if (dice.oneIn(3))
      yield { home: { 'person.pat': dice.pick(['home', 'not_home']), 'sensor.dishwasher': 'finished' } };
    yield { at: this.#in(length) };
    yield this.#risky({ server: 'start' });
  }

  /** Corrected by seconds, set back by hours, or far ahead until the operator brings the household back. */
  *#wrongClock(): Generator<Step> {
    const { dice, present } = this;
    const then = present.now();
    const off = dice.pick([-3 * DAY, -HOUR, -20_000, 20_000, 3 * HOUR, 9 * DAY]);
    yield this.#risky({ clock: this.#in(off) });
    yield* this.#commands();
    yield this.#risky({ clock: this.#in(then + MINUTE - present.now()) });
    yield* this.#commands();
    if (off > DAY || (off > HOUR && dice.oneIn(2))) yield { server: 'rewind_clock' };
  }

  #risky(step: Step): Step {
    const { dice } = this;
    if (!dice.oneIn(commandIn(step) ? 12 : 6)) return step;
    const [commit, nth] = [dice.pick(['fails', 'unacknowledged'] as const), dice.pick([1, 1, 1, 2, 3, 4])];
    return { ...step, fault: { commit, nth, crash: dice.oneIn(3) } };
  }

  /** With its offset, so that it stays the same instant if shrinking takes a change of zone away. */
  #in(length: number) {
    const at = this.present.now() + length;
    const offset = offsetAt(this.present.household().settings.time_zone, at);
    const wall = new Date(at + offset).toISOString().slice(0, 19).replace(/:00$/, '');
    return `${wall}${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
  }
}

/** Ids change when shrinking takes a step away, and names do not. */
function withNames(household: Household, args: Record<string, unknown>): Record<string, unknown> {
  const { members, chores, shop, goals } = household;
  const names = new Map<unknown, string>([
    ...members
      .filter(({ name }) => membersCalled(household, name).length === 1)
      .map(({ id, name }) => [id, name] as const),
    ...[...chores, ...shop.rewards, ...goals.list].map(({ id, settings }) => [id, settings.name] as const),
  ]);
  return JSON.parse(JSON.stringify(args, (_, value) => names.get(value) ?? value));
}
