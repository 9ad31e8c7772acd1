import { contextOf } from '../engines/chores/draft.ts';
import { isOpen, placesOf, responsibleFor, waitingClaimsOf } from '../engines/chores/words.ts';
import { DAY, dateOf, HOUR, MINUTE, toInstant, toWall } from '../engines/time/zone.ts';
import type { Language } from '../locales/translate.ts';
import { found } from '../managers/work/founding.ts';
import type { Households } from '../managers/work/households.ts';
import { SimulatedClock } from '../runtime/clock.ts';
import { householdsOn } from '../runtime/core.ts';
import type { Id, Instant, TimeZone } from '../schema/basics.ts';
import type { Command } from '../schema/commands.ts';
import type { Founding } from '../schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS, type NewChore } from '../schema/settings.ts';
import type { Store } from '../store/tables.ts';
import { type StarterKey, starterChore } from '../views/starters.ts';
import { demoRewards, errandsOn } from './demo-rewards.ts';

export const DEMO_HOUSEHOLD = 'demo';
const DAYS_LIVED = 21;

function founding(language: Language, time_zone: TimeZone, start: Instant): Founding {
  const { t } = language;
  const [admin, approver, older, younger] = [t('demo.admin'), t('demo.approver'), t('demo.older'), t('demo.younger')];
  const chore = (key: StarterKey, assignees: string[]): NewChore => ({
    ...starterChore(key, language, time_zone, start),
    assignees,
  });
  return {
    settings: {
      ...HOUSEHOLD_DEFAULTS,
      name: t('demo.household'),
      time_zone,
      language: language.tag,
      pocket_money: { rate: 0.1, currency: 'EUR' },
      show_fair_shares: true,
    },
    ...demoRewards(language),
    members: [
      { name: admin, admin: true, picture: '🐻', colour: 'blue' },
      { name: approver, approver: true, picture: '🦉', colour: 'teal' },
      { name: older, picture: '🦊', colour: 'purple' },
      { name: younger, picture: '🐸', colour: 'pink' },
    ],
    chores: [
      ...(['make_bed', 'brush_teeth', 'dishes', 'tidy_room', 'feed_pet'] as const).map((key) =>
        chore(key, [older, younger]),
      ),
      chore('lay_table', [younger, older]),
      chore('homework', [older]),
      chore('plants', [younger]),
      chore('bins', [admin, approver, older]),
      chore('laundry', [approver, admin]),
      chore('vacuum', [admin, approver]),
      chore('sheets', [admin]),
    ],
  };
}

/** Founds a sample family three weeks ago, and lets it live until now by the real commands. */
export async function liveDemo(store: Store, language: Language, zone: TimeZone, now: Instant): Promise<void> {
  const today = dateOf(toWall(zone, now));
  const clock = new SimulatedClock(toInstant(zone, today - DAYS_LIVED * DAY));
  const households = householdsOn(store, clock);
  const founded = await found(households, founding(language, zone, clock.now()), { id: DEMO_HOUSEHOLD });
  if (!founded.ok) throw new Error(`The demo household was refused: ${founded.refusal.code}`);
  await households.create(founded.work);

  const family = new Family(households, clock, language);
  for (let day = today - DAYS_LIVED * DAY; day < today; day += DAY) {
    // The plants are forgotten towards the end, so that there is something late to see.
    const forgotten = day >= today - 6 * DAY ? language.t('starters.plants') : undefined;
    if ((day / DAY) % 4 === 0) await family.help(toInstant(zone, day + 16 * HOUR), day % (3 * DAY) === 0);
    await family.work(toInstant(zone, day + 17 * HOUR), ({ name, roll }) => name !== forgotten && roll % 9 !== 0);
    await family.check(toInstant(zone, day + 20 * HOUR), (roll) => roll % 17 !== 0);
    await family.shop((today - day) / DAY);
  }
  await family.readInboxes();
  const dawn = toInstant(zone, today);
  const early = (['make_bed', 'brush_teeth', 'dishes'] as const).map((key) => language.t(`starters.${key}`));
  await family.work(Math.max(dawn, now - 25 * MINUTE), ({ name }) => early.includes(name), now);
  await family.shop(0);
}

class Family {
  /** Stands in for chance, so that every demo has the same past. */
  #roll = 0;

  constructor(
    private readonly households: Households,
    private readonly clock: SimulatedClock,
    private readonly language: Language,
  ) {}

  async work(
    from: Instant,
    feelsLike: (chore: { name: string; roll: number }) => boolean,
    until: Instant = from + HOUR,
  ): Promise<void> {
    await this.clock.advanceTo(from);
    const { household } = (await this.households.read(DEMO_HOUSEHOLD)) ?? {};
    for (const chore of household?.chores ?? []) {
      const places = this.#roll % 2 === 0 ? placesOf(chore) : placesOf(chore).reverse();
      for (const { round, share } of places) {
        const isToday = round.due !== null && round.due.at < from + DAY + MINUTE;
        if (!household || !isToday || !isOpen({ chore, context: contextOf(household, from) }, round, share)) continue;
        this.#roll += 1;
        if (!feelsLike({ name: chore.settings.name, roll: this.#roll })) continue;
        await this.clock.advanceTo(Math.min(until, this.clock.now() + 4 * MINUTE));
        const member = responsibleFor(share);
        await this.#send(member, { type: 'claim', args: { chore: chore.id, member, for: share.owner } });
      }
    }
  }

  /** One of the two makes the other's bed. */
  async help(at: Instant, youngerHelps: boolean): Promise<void> {
    await this.clock.advanceTo(at);
    const { t } = this.language;
    const [member, from] = youngerHelps ? [t('demo.younger'), t('demo.older')] : [t('demo.older'), t('demo.younger')];
    await this.#send(member, { type: 'takeover', args: { chore: t('starters.make_bed'), member, from } });
  }

  async shop(daysAgo: number): Promise<void> {
    for (const [by, command] of errandsOn(this.language, daysAgo)) await this.#send(by, command);
  }

  async readInboxes(): Promise<void> {
    const snapshot = await this.households.read(DEMO_HOUSEHOLD);
    for (const { id: member } of snapshot?.household.members ?? [])
      await this.#send(member, { type: 'read_inbox', args: { member } });
  }

  async check(at: Instant, isGoodEnough: (roll: number) => boolean): Promise<void> {
    await this.clock.advanceTo(at);
    const { t } = this.language;
    const snapshot = await this.households.read(DEMO_HOUSEHOLD);
    for (const { chore, member } of waitingClaimsOf(snapshot?.household.chores ?? [])) {
      this.#roll += 1;
      const command: Command = isGoodEnough(this.#roll)
        ? { type: 'approve', args: { chore, member } }
        : { type: 'disapprove', args: { chore, member, note: t('demo.not_yet') } };
      await this.#send(t(this.#roll % 3 === 0 ? 'demo.approver' : 'demo.admin'), command);
    }
  }

  async #send(member: Id, command: Command): Promise<void> {
    await this.households.run({ household: DEMO_HOUSEHOLD, member, scope: 'full', chore: null }, command);
  }
}
