import { useQuery } from '@tanstack/react-query';
import { HeartHandshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { FacePicker } from '../pictures/FacePicker.tsx';
import type { Task } from '../today/tasks.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { ErrorNote, Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

type Kind = 'takeover' | 'exchange';

/** Shows the server's terms before anyone agrees to them. `takers` are those to choose from. */
export function TakeoverSheet({ task: { chore, share }, takers }: { task: Task; takers: MemberView[] }): ReactNode {
  const t = useTranslations('helping');
  const { api, settings, me, member } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [taker, setTaker] = useState(takers.length === 1 ? takers[0]?.id : undefined);
  const [chosen, setChosen] = useState<Kind>();
  const owner = member(share.member);
  const offer = useQuery({
    queryKey: [settings.id, 'offer', chore.id, owner.id, taker],
    queryFn: () => api('offer_takeover', { chore: chore.id, member: owner.id, taker }),
    enabled: taker !== undefined,
    // Terms from an earlier look may no longer hold.
    gcTime: 0,
  });
  const canExchange = offer.data?.exchange?.refusal === null;
  const kind = canExchange ? (chosen ?? 'exchange') : 'takeover';
  const option = offer.data?.[kind];
  const own = String(taker === me.id);

  async function confirm(by: string): Promise<void> {
    const args = { chore: chore.id, member: by, from: owner.id, round: share.round };
    await api(kind, args);
    toast(t('taken', { own, chore: chore.name, name: member(by).name }), () => api('hand_back', args));
  }

  const footer = taker && (
    <Button
      tone="primary"
      icon={HeartHandshake}
      disabled={!option?.terms}
      aria-busy={action.busy}
      onClick={() => action.run(() => confirm(taker))}
    >
      <span className="clamp">{t('confirm', { own, name: member(taker).name })}</span>
    </Button>
  );
  return (
    <Sheet
      title={t('title', { own: String(owner.id === me.id), name: owner.name })}
      subtitle={chore.name}
      figure={<ChoreTile chore={chore} member={owner} />}
      error={action.error === option?.refusal?.detail ? undefined : action.error}
      footer={footer}
    >
      {takers[0]?.id !== me.id && (
        <section className="stack">
          <h3>{t('who')}</h3>
          <FacePicker label={t('who')} members={takers} chosen={taker ? [taker] : []} onTap={setTaker} />
        </section>
      )}
      {taker && !option && <Unloaded query={offer} rows={1} />}
      {canExchange && (
        <Choice<Kind>
          hideLabel
          label={t('how')}
          options={[
            { value: 'exchange', label: t('exchange'), hint: t('exchangeHint', { name: owner.name }) },
            { value: 'takeover', label: t('counted'), hint: t('countedHint') },
          ]}
          value={kind}
          onChange={setChosen}
        />
      )}
      {option?.terms && <p className="callout">{option.terms}</p>}
      <ErrorNote text={option?.refusal?.detail} />
    </Sheet>
  );
}
