import { Check, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useLingering } from '../ui/useLingering.ts';
import { NotYetSheet } from './NotYetSheet.tsx';
import { ShareSheet } from './ShareSheet.tsx';
import { useShareCommands } from './useShareCommands.ts';

export function NeedsYou(): ReactNode {
  const t = useTranslations('today');
  const { claims } = useHousehold().board;
  const commands = useShareCommands();
  const all = useAction(useToast());
  const shown = useLingering(claims);
  if (shown.length === 0) return null;

  return (
    <Section title={t('needsYou')} count={claims.length}>
      <ul className="card rows">
        {shown.map(({ item, leaving }) => (
          <Claim key={item.id} claim={item} leaving={leaving} approving={all.busy} />
        ))}
      </ul>
      {claims.length > 1 && (
        <div className="approve-all">
          <Button
            tone="primary"
            icon={CheckCheck}
            aria-busy={all.busy}
            onClick={() => all.run(() => commands.approve(claims))}
          >
            {t('approveAll', { count: claims.length })}
          </Button>
        </div>
      )}
    </Section>
  );
}

function Claim({
  claim,
  leaving,
  approving,
}: {
  claim: WaitingClaimView;
  leaving: boolean;
  approving: boolean;
}): ReactNode {
  const t = useTranslations('today');
  const household = useHousehold();
  const words = useTimeWords();
  const { show } = useSheets();
  const commands = useShareCommands();
  // A refusal means that someone else answered first, and then this row is on its way out.
  const action = useAction(useToast());
  const chore = household.chore(claim.chore);
  const member = household.member(claim.member);
  if (!chore) return null;
  const answered = action.busy || approving || leaving;

  return (
    <li className="claim" data-leaving={leaving} data-answered={answered} inert={answered}>
      <div>
        <div className="row">
          <ChoreTile chore={chore} member={member} />
          <button
            type="button"
            className="row-main"
            onClick={() => show(<ShareSheet choreId={chore.id} memberId={member.id} />)}
          >
            <span className="row-title clamp">{chore.name}</span>
            <span className="meta">
              <span className="meta-name">{member.name}</span>
              <span>{words.ago(claim.made_at)}</span>
              <Points amount={claim.points} />
            </span>
          </button>
        </div>
        <div className="pair">
          <Button onClick={() => show(<NotYetSheet claim={claim} />)}>{t('notYet')}</Button>
          <Button tone="done" icon={Check} onClick={() => action.run(() => commands.approve([claim]))}>
            {t('approve')}
          </Button>
        </div>
      </div>
    </li>
  );
}
