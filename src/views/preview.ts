import { dequal } from 'dequal/lite';
import { contextOf, revise } from '../engines/chores/draft.ts';
import { editChore } from '../engines/chores/edit.ts';
import { beginFirstRounds, emptyChore } from '../engines/chores/rounds.ts';
import { defaultReset, resetOf } from '../engines/chores/schedule.ts';
import { changedSettings, validSettings } from '../engines/chores/settings.ts';
import { lateClaimsFlaw, overdueFlaw, resetFlaw } from '../engines/chores/validity.ts';
import { forecast } from '../engines/settle/forecast.ts';
import { settle } from '../engines/settle/settle.ts';
import { writeDue } from '../engines/time/local-time.ts';
import type { MessageKey } from '../locales/translate.ts';
import { BLANK_CHORE } from '../schema/defaults.ts';
import { parse } from '../schema/flaws.ts';
import type { Chore } from '../schema/records.ts';
import { type Answer, refuse } from '../schema/refusals.ts';
import { ChoreChanges, type ChoreSettings, Overdue, Reset } from '../schema/settings.ts';
import type { PreviewView } from '../schema/views.ts';
import { sayChore } from './summary.ts';
import { type Reader, sayRefusal, showsPoints } from './wording.ts';

const TURNS_SHOWN = 3;

/** What saving these settings would do. A chore that has no name yet can be previewed too. */
export function previewChore(reader: Reader, input: Record<string, unknown>, existing?: Chore): PreviewView {
  const { household, now, language } = reader;
  const changes = parse(ChoreChanges, input);
  const valid: Answer<ChoreSettings> = changes.ok
    ? validSettings(household, now, changes.value, existing)
    : refuse({ code: 'invalid_chore', ...changes.flaw });

  if (!valid.ok) {
    const { refusal } = valid;
    const asked = changes.ok ? changedSettings(household, changes.value, existing) : undefined;
    const problem = {
      setting: 'setting' in refusal ? (refusal.setting ?? null) : null,
      detail: sayRefusal(language, refusal, reader),
    };
    const settings = asked?.ok ? asked.result : (existing?.settings ?? BLANK_CHORE);
    return { problem, sentence: null, turns: [], effect: null, ...choicesFor(settings) };
  }

  const settings = valid.result;
  const { chore } = existing
    ? revise(existing, contextOf(household, now), (draft) => editChore(draft, settings))
    : revise(emptyChore('preview', settings), contextOf(household, now), beginFirstRounds);
  const turns = forecast(household, chore, now, TURNS_SHOWN);
  return {
    problem: null,
    sentence: sayChore(reader, settings),
    turns: turns.map(({ due, members }) => ({ due: due && writeDue(household.settings.time_zone, due), members })),
    effect: existing ? language.t(effectOf(reader, existing, chore)) : null,
    ...choicesFor(settings),
  };
}

function choicesFor(settings: ChoreSettings): Pick<PreviewView, 'default_reset' | 'choices'> {
  const reset = resetOf(settings);
  return {
    default_reset: defaultReset(settings),
    choices: {
      reset: Reset.options.filter((choice) => !resetFlaw(settings, choice)),
      overdue: Overdue.options.filter((choice) => !overdueFlaw(reset, choice)),
      late_claims: [true, false].filter((late_claims) => !lateClaimsFlaw(reset, { ...settings, late_claims })),
    },
  };
}

function effectOf(reader: Reader, before: Chore, after: Chore): MessageKey {
  const { household, now } = reader;
  if (before.settings.criteria !== after.settings.criteria) return 'summary.effect.fresh';
  const { signals } = settle({ ...household, chores: [after] }, now, { by: 'command', touches: () => true });
  if (signals.some(({ type }) => type === 'round_closed')) return 'summary.effect.closes';

  const wasRedated = after.rounds.some(({ number, due }) =>
    before.rounds.some((old) => old.number === number && !dequal(old.due, due)),
  );
  if (wasRedated) return 'summary.effect.redated';
  if (!dequal(before.settings.assignees, after.settings.assignees)) return 'summary.effect.assignees';
  const isRepriced = showsPoints(reader) && before.settings.points !== after.settings.points;
  return isRepriced ? 'summary.effect.points' : 'summary.effect.none';
}
