import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { HomeView } from '../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Face } from '../pictures/Face.tsx';
import { dateOf, localTime, timeOf, written } from '../time/calendar.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { SelectField, TextField } from '../ui/Field.tsx';
import { ErrorNote } from '../ui/Notices.tsx';

const HOUR_MS = 3_600_000;
const SPANS = [1, 2];
const SUGGESTED_HOURS = 3;

interface Plan {
  member: string;
  date: string;
  time: string;
}

/** Says when someone will be home, so that the house is not turned down just before. */
export function BackAt({ expected }: Pick<HomeView, 'expected'>): ReactNode {
  const t = useTranslations('home.back');
  const household = useHousehold();
  const { api, board, me, members, now, settings, isApprover } = household;
  const action = useAction();
  const [plan, setPlan] = useState<Plan>();
  const inHours = (hours: number): string => localTime(now + hours * HOUR_MS, settings.time_zone);
  const expect = (member: string, at: string | null): Promise<void> =>
    action.run(() => api('expect_back', { member, at }).then(() => setPlan(undefined)));
  const suggested = inHours(SUGGESTED_HOURS);
  const isPast = plan !== undefined && written(plan.date, plan.time) < inHours(0);

  return (
    <section className="card padded stack" aria-label={t('title')}>
      <div>
        <h2>{t('title')}</h2>
        <p className="hint">{t('hint')}</p>
      </div>
      {expected.map(({ member, sentence }) => (
        <div key={member} className="home-expected" data-colour={household.member(member).colour}>
          <Face member={household.member(member)} size="small" />
          <p className="grow home-line">{sentence}</p>
          {(isApprover || member === me.id) && (
            <IconButton
              icon={X}
              label={t('forget', { name: household.member(member).name })}
              onClick={() => expect(member, null)}
            />
          )}
        </div>
      ))}
      <div className="chips">
        {SPANS.map((hours) => (
          <button key={hours} type="button" className="chip" onClick={() => expect(me.id, inHours(hours))}>
            {t('inHours', { hours })}
          </button>
        ))}
        <button
          type="button"
          className="chip"
          aria-pressed={plan !== undefined}
          onClick={() =>
            setPlan(plan ? undefined : { member: me.id, date: dateOf(suggested), time: timeOf(suggested) })
          }
        >
          {t('at')}
        </button>
      </div>
      {plan && (
        <>
          {isApprover && members.length > 1 && (
            <SelectField
              label={t('who')}
              options={members.map(({ id, name }) => ({ value: id, label: name }))}
              value={plan.member}
              onChange={(member) => setPlan({ ...plan, member })}
            />
          )}
          <div className="pair">
            <TextField
              type="date"
              min={board.today}
              label={t('day')}
              value={plan.date}
              onChange={(date) => setPlan({ ...plan, date })}
            />
            <TextField
              type="time"
              label={t('time')}
              value={plan.time}
              onChange={(time) => setPlan({ ...plan, time })}
            />
          </div>
          <ErrorNote text={isPast && plan.date && plan.time ? t('past') : undefined} />
          <Button
            tone="primary"
            disabled={!plan.date || !plan.time || isPast}
            aria-busy={action.busy}
            onClick={() => expect(plan.member, written(plan.date, plan.time))}
          >
            {t('save')}
          </Button>
        </>
      )}
      <ErrorNote text={action.error} />
    </section>
  );
}
