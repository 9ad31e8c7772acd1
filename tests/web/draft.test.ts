import { describe, expect, it } from 'vitest';
import {
  answerLate,
  answerWhen,
  change,
  changesOf,
  type Draft,
  fitted,
  openDraft,
} from '../../src/engines/editor/draft.ts';
import { type When, type WhenKind, withKind } from '../../src/engines/editor/when.ts';
import { BLANK_CHORE } from '../../src/schema/defaults.ts';
import type { ChoreChanges, ChoreSettings } from '../../src/schema/settings.ts';

const MONDAY = '2027-03-01';

function editing(settings: Partial<ChoreSettings> = {}): Draft {
  return openDraft({ ...BLANK_CHORE, name: 'Dishes', ...settings });
}

function choose(draft: Draft, kind: WhenKind, more: Partial<When> = {}): Draft {
  return answerWhen(draft, { ...withKind(draft.when, kind, MONDAY), ...more });
}

function sent({ settings, original }: Draft): ChoreChanges {
  return changesOf(settings, original);
}

describe('a draft', () => {
  it('makes a one-off stay finished', () => {
    expect(sent(choose(editing(), 'once', { date: '' }))).toEqual({ reset: 'manual' });
  });

  it('lets a daily chore lapse, and takes claims only on its day', () => {
    expect(sent(choose(editing(), 'daily', { times: ['07:30'] }))).toEqual({
      due: `${MONDAY}T07:30`,
      repeat: 'FREQ=DAILY',
      overdue: 'clear_and_mark_missed',
      due_day_only: true,
    });
  });

  it('keeps "on the day" when the time moves', () => {
    const daily = choose(editing(), 'daily');
    const moved = choose(daily, 'daily', { times: ['19:00'] });
    for (const { settings } of [daily, moved])
      expect(settings).toMatchObject({ due_day_only: true, claim_window_hours: 0 });
  });

  it('keeps the evening of a twice-daily chore from being ticked off in the morning', () => {
    const twice = choose(choose(editing(), 'daily'), 'daily', { times: ['07:30', '19:00'] });
    expect(twice.settings).toMatchObject({ due_day_only: true, claim_window_hours: 0, claims_from: ['13:15'] });
  });

  it('brings a weekly chore up again while it waits, and not one that lapses', () => {
    const weekly = choose(editing(), 'days', { days: ['TH'] });
    const others = [answerLate(weekly, false), choose(weekly, 'daily')];
    expect([weekly, ...others].map(({ settings }) => settings.nag_every)).toEqual(['1w', null, null]);
  });

  it('gives adults who take turns a fixed rota, for as long as there is a calendar to fix it to', () => {
    const weekly = choose(editing({ assignees: ['ana', 'ben'] }), 'days');
    const inTurns = (adults: boolean) => fitted(weekly.settings, change(weekly, { criteria: 'rotation' }), adults);
    const rota = inTurns(true);
    const chosen = fitted(rota.settings, change(rota, { rotation_pick: 'order' }), true);
    const undated = fitted(rota.settings, choose(rota, 'any'), true);
    const picks = [rota, inTurns(false), chosen, undated].map(({ settings }) => settings.rotation_pick);
    expect(picks).toEqual(['calendar', 'order', 'order', 'order']);
  });

  it('lets a weekly chore wait, unless it cannot be done late', () => {
    const weekly = choose(editing(), 'days', { days: ['TH'] });
    expect(weekly.settings).toMatchObject({ overdue: 'blocking', late_claims: true, claim_window_hours: 0 });
    const bins = answerLate(weekly, false);
    expect(bins.settings).toMatchObject({ overdue: 'clear_and_mark_missed', late_claims: false });
    expect(answerLate(bins, true).settings).toEqual(weekly.settings);
  });

  it('drops what a chore that restarts by hand cannot have', () => {
    const bins = answerLate(choose(editing(), 'days'), false);
    expect(change(bins, { reset: 'manual' }).settings).toMatchObject({ overdue: 'blocking', late_claims: true });
  });

  it('drops own schedules with their member, or with "each of them"', () => {
    const own = { due: MONDAY, repeat: 'FREQ=DAILY' };
    const draft = editing({ assignees: ['ana', 'ben'], schedules: { ana: own, ben: own } });
    expect(change(draft, { assignees: ['ana'] }).settings.schedules).toEqual({ ana: own });
    expect(change(draft, { criteria: 'rotation' }).settings.schedules).toBeNull();
  });
});

describe('editing an imported chore', () => {
  const imported = editing({
    due: '2026-01-05T19:00',
    repeat: 'FREQ=WEEKLY;INTERVAL=1;BYDAY=TH,MO',
    reset: 'at_due_date_multi',
    overdue: 'never',
    remind_before: '30m',
  });

  it('sends only the name when only the name changed', () => {
    expect(sent(change(imported, { name: 'Washing up' }))).toEqual({ name: 'Washing up' });
  });

  it('keeps its other rules when the time changes', () => {
    expect(sent(choose(imported, 'days', { times: ['20:00'] }))).toEqual({
      due: '2026-01-05T20:00',
      repeat: 'FREQ=WEEKLY;BYDAY=MO,TH',
    });
  });

  it('sends nothing when a day is taken away and put back', () => {
    const there = choose(imported, 'days', { days: ['MO'] });
    expect(sent(choose(there, 'days', { days: ['MO', 'TH'] }))).toEqual({});
  });

  it('sends nothing after a look at another kind of schedule', () => {
    expect(sent(choose(choose(imported, 'once'), 'days'))).toEqual({});
    expect(sent(choose(choose(imported, 'interval'), 'days'))).toEqual({});
  });
});
