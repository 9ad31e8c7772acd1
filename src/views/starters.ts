import { resetOf } from '../engines/chores/schedule.ts';
import { emptyHousehold } from '../engines/household/lookup.ts';
import { writeDate } from '../engines/time/local-time.ts';
import type { en } from '../locales/en/index.ts';
import type { Language } from '../locales/translate.ts';
import type { HomeKind } from '../schema/accounts.ts';
import type { Instant, TimeZone } from '../schema/basics.ts';
import { CHORE_DEFAULTS } from '../schema/defaults.ts';
import { type ChoreChanges, HOUSEHOLD_DEFAULTS, type NewChore } from '../schema/settings.ts';
import type { StarterView } from '../schema/views.ts';
import { saySchedule } from './schedule-words.ts';

export type StarterKey = keyof typeof en.starters;

interface Starter extends ChoreChanges {
  offered?: HomeKind[];
  /** The time of day; without one, any time on the day. */
  by?: string;
}

/** Yesterday never piles on today. */
const DAILY = { repeat: 'FREQ=DAILY', overdue: 'clear_and_mark_missed' } as const;
const weekly = (days: string): ChoreChanges => ({ repeat: `FREQ=WEEKLY;BYDAY=${days}` });
const IN_TURNS = { criteria: 'rotation' } as const;
/** The lorry does not wait. */
const NEVER_LATE = { overdue: 'clear_and_mark_missed', late_claims: false, due_day_only: true } as const;
/** So that Saturday's tap is not Monday's job. */
const ON_THE_DAY = { overdue: 'clear_and_mark_missed', due_day_only: true } as const;
/** Nobody else can do it for them, so it is no part of the work that is shared out. */
const PERSONAL = { effort: 0 } as const;

const STARTERS: Record<StarterKey, Starter> = {
  make_bed: { picture: '🛏️', points: 1, effort: 3, ...DAILY, offered: ['family'] },
  brush_teeth: { picture: '🪥', points: 1, ...PERSONAL, ...DAILY, auto_approve: true, offered: ['family'] },
  dishes: { picture: '🍽️', points: 3, effort: 20, ...DAILY, ...IN_TURNS, offered: ['family', 'adults'] },
  tidy_room: { picture: '🧸', points: 5, effort: 20, ...weekly('SA'), offered: ['family'] },
  bins: {
    picture: '🗑️',
    points: 3,
    effort: 5,
    ...weekly('TH'),
    ...IN_TURNS,
    ...NEVER_LATE,
    offered: ['family', 'adults'],
  },
  bathroom: { picture: '🛁', points: 8, effort: 40, ...weekly('SU'), ...IN_TURNS, offered: ['adults'] },
  vacuum: { picture: '🧹', points: 5, effort: 30, ...weekly('SA'), ...IN_TURNS, offered: ['adults'] },
  shopping: { picture: '🛒', points: 5, effort: 60, ...weekly('FR'), ...IN_TURNS, offered: ['adults'] },
  feed_pet: { picture: '🐱', points: 1, effort: 5, ...DAILY, criteria: 'shared_first', by: '18:00' },
  lay_table: { picture: '🍴', points: 1, effort: 5, ...DAILY, ...IN_TURNS, by: '18:30' },
  homework: { picture: '📚', points: 2, ...PERSONAL, ...weekly('MO,TU,WE,TH,FR'), ...ON_THE_DAY },
  plants: { picture: '🪴', points: 2, effort: 5, repeat_after: '4d', ...IN_TURNS },
  laundry: { picture: '🧺', points: 4, effort: 30, ...weekly('WE'), ...IN_TURNS },
  sheets: { picture: '🛌', points: 4, effort: 15, repeat_after: '2w' },
};

export function isStarterKey(key: string): key is StarterKey {
  return Object.hasOwn(STARTERS, key);
}

export function starterChore(key: StarterKey, { t }: Language, zone: TimeZone, now: Instant): NewChore {
  const { offered: _, by, ...settings } = STARTERS[key];
  const today = writeDate(zone, now);
  const nag_every = settings.overdue ? null : '1w';
  return { name: t(`starters.${key}`), nag_every, ...settings, due: by ? `${today}T${by}` : today };
}

export function starterViews(language: Language, zone: TimeZone, now: Instant): StarterView[] {
  const settings = { ...HOUSEHOLD_DEFAULTS, name: '', time_zone: zone };
  const household = emptyHousehold('', settings);
  return Object.keys(STARTERS)
    .filter(isStarterKey)
    .map((key) => {
      const chore = starterChore(key, language, zone, now);
      const whole = { ...CHORE_DEFAULTS, ...chore, assignees: [], checklist: [] };
      const summary = saySchedule({ household, now, language }, whole, resetOf(whole));
      return { key, offered: STARTERS[key].offered ?? [], summary, settings: chore };
    });
}
