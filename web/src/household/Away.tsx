import { House } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import type { Action } from '../api/useAction.ts';
import { addDays } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { useToast } from '../ui/Toast.tsx';

export function Away({ member, action }: { member: MemberView; action: Action }): ReactNode {
  const t = useTranslations();
  const { api, board } = useHousehold();
  const toast = useToast();
  const [lastDay, setLastDay] = useState<string>();
  const { id, name } = member;

  async function pause(until: string | null): Promise<void> {
    await api('pause', { member: id, until });
    toast(t('toasts.away', { name }), () => api('resume', { member: id }));
  }

  async function resume(): Promise<void> {
    await api('resume', { member: id });
    toast(t('toasts.back', { name }), () => api('pause', { member: id, until: member.paused_until }));
  }

  if (member.paused) {
    return (
      <Button tone="primary" icon={House} onClick={() => action.run(resume)}>
        {t('away.back')}
      </Button>
    );
  }
  const spans = [
    { key: 'today', until: board.today },
    { key: 'week', until: addDays(board.today, 6) },
    { key: 'open', until: null },
  ] as const;
  return (
    <section className="stack">
      <div>
        <h3>{t('away.title')}</h3>
        <p className="hint">{t('away.hint')}</p>
      </div>
      <div className="chips">
        {spans.map(({ key, until }) => (
          <button key={key} type="button" className="chip" onClick={() => action.run(() => pause(until))}>
            {t(`away.${key}`)}
          </button>
        ))}
        <button
          type="button"
          className="chip"
          aria-pressed={lastDay !== undefined}
          onClick={() => setLastDay(addDays(board.today, 2))}
        >
          {t('away.pick')}
        </button>
      </div>
      {lastDay !== undefined && (
        <div className="pair">
          <TextField type="date" min={board.today} label={t('away.lastDay')} value={lastDay} onChange={setLastDay} />
          <Button tone="primary" disabled={!lastDay} onClick={() => action.run(() => pause(lastDay))}>
            {t('away.confirm')}
          </Button>
        </div>
      )}
    </section>
  );
}
