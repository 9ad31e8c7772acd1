import { House } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import type { Action } from '../api/useAction.ts';
import { ForgiveSheet } from '../history/ForgiveSheet.tsx';
import { addDays } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { AwayAnswer } from './AwayAnswer.tsx';
import { AwayBookingSheet } from './AwayBookingSheet.tsx';
import { useRequestText } from './useAwayText.ts';

/** An approver marks anyone away. Anyone else asks, for themselves. */
export function Away({ member, action }: { member: MemberView; action: Action }): ReactNode {
  const t = useTranslations();
  const { api, board, me, isApprover } = useHousehold();
  const toast = useToast();
  const { show } = useSheets();
  const [, navigate] = useLocation();
  const [lastDay, setLastDay] = useState<string>();
  const asked = useRequestText(member);
  const { id, name } = member;

  async function pause(until: string | null): Promise<void> {
    await api(isApprover ? 'pause' : 'request_pause', { member: id, until });
    if (isApprover) toast(t('toasts.away', { name }), () => api('resume', { member: id }));
    else toast(t('toasts.asked'), () => api('decline_pause', { member: id }));
  }

  async function withdraw(): Promise<void> {
    await api('decline_pause', { member: id });
    toast(t('toasts.withdrawn'));
  }

  async function resume(): Promise<void> {
    await api('resume', { member: id });
    toast(t('toasts.back', { name }), () => api('pause', { member: id, until: member.paused_until }));
  }

  if (asked) {
    return (
      <section className="stack">
        <div>
          <h3>{isApprover ? t('away.asks', { name }) : t('away.youAsked')}</h3>
          <p className="hint">{asked}</p>
        </div>
        {isApprover ? (
          <AwayAnswer member={member} action={action} />
        ) : (
          <Button onClick={() => action.run(withdraw)}>{t('away.withdraw')}</Button>
        )}
      </section>
    );
  }
  if (member.paused) {
    if (!isApprover) return null;
    return (
      <Button tone="primary" icon={House} onClick={() => action.run(resume)}>
        {t('away.back')}
      </Button>
    );
  }
  const hint = id === me.id ? 'away.ownHint' : 'away.hint';
  const spans = [
    { key: 'today', until: board.today },
    { key: 'week', until: addDays(board.today, 6) },
    { key: 'open', until: null },
  ] as const;
  return (
    <section className="stack">
      <div>
        <h3>{t(isApprover ? 'away.title' : 'away.askTitle')}</h3>
        <p className="hint">{t(isApprover ? hint : 'away.askHint')}</p>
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
        <button
          type="button"
          className="chip"
          onClick={() => (isApprover ? navigate(`/away/${id}`) : show(<AwayBookingSheet who={[id]} />))}
        >
          {t('timeAway.plan')}
        </button>
        {isApprover && (
          <button type="button" className="chip" onClick={() => show(<ForgiveSheet member={id} />)}>
            {t('away.yesterday')}
          </button>
        )}
      </div>
      {lastDay !== undefined && (
        <div className="pair">
          <TextField type="date" min={board.today} label={t('away.lastDay')} value={lastDay} onChange={setLastDay} />
          <Button tone="primary" disabled={!lastDay} onClick={() => action.run(() => pause(lastDay))}>
            {t(isApprover ? 'away.confirm' : 'away.ask')}
          </Button>
        </div>
      )}
    </section>
  );
}
