import { Check, CheckCheck, HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ClaimStepCount } from '../chores/Checklist.tsx';
import { AllSetbacks } from '../home/calls/AllSetbacks.tsx';
import { HeldCallRow } from '../home/calls/HeldCallRow.tsx';
import { LostHome } from '../home/connection/LostHome.tsx';
import { Proof } from '../photos/Proof.tsx';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { RequestRow } from '../rewards/RequestRow.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useLingering } from '../ui/useLingering.ts';
import { AwayRequest } from './AwayRequest.tsx';
import { FailingChannel } from './FailingChannel.tsx';
import { NotYetSheet } from './NotYetSheet.tsx';
import { ShareSheet } from './ShareSheet.tsx';
import { SwapOffer } from './SwapOffer.tsx';
import { useApprovals } from './useApprovals.ts';
import type { Needs } from './useNeeds.ts';

export function NeedsYou({
  needs: { claims, requests, asking, swaps, calls, failing, lostHome, count },
}: {
  needs: Needs;
}): ReactNode {
  const t = useTranslations('today');
  const { approve } = useApprovals();
  const all = useAction(useToast());
  const shown = useLingering(claims);
  const wishes = useLingering(requests);
  const absences = useLingering(asking);
  const offers = useLingering(swaps);
  const questions = useLingering(calls);
  const approvable = claims.length + requests.length;
  if (count + shown.length + wishes.length + absences.length + offers.length + questions.length === 0) return null;

  return (
    <Section title={t('needsYou')} count={count}>
      <ul className="card rows">
        {failing.map((channel) => (
          <FailingChannel key={channel} channel={channel} />
        ))}
        {lostHome && <LostHome health={lostHome} />}
        {questions.map(({ item, leaving }) => (
          <HeldCallRow key={item.id} held={item} leaving={leaving} />
        ))}
        <AllSetbacks calls={calls} />
        {absences.map(({ item, leaving }) => (
          <AwayRequest key={item.id} member={item} leaving={leaving} />
        ))}
        {offers.map(({ item, leaving }) => (
          <SwapOffer key={item.id} swap={item} leaving={leaving} />
        ))}
        {shown.map(({ item, leaving }) => (
          <Claim key={item.id} claim={item} leaving={leaving} approving={all.busy} />
        ))}
        {wishes.map(({ item, leaving }) => (
          <RequestRow key={item.id} request={item} leaving={leaving} approving={all.busy} />
        ))}
      </ul>
      {approvable > 1 && (
        <div className="approve-all">
          <Button
            tone="primary"
            icon={CheckCheck}
            aria-busy={all.busy}
            onClick={() => all.run(() => approve({ claims, requests }))}
          >
            {t('approveAll', { count: approvable })}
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
  const { approve } = useApprovals();
  const { say } = useAmountWords();
  // A refusal means that someone else answered first, and then this row is on its way out.
  const action = useAction(useToast());
  const chore = household.chore(claim.chore);
  const member = household.member(claim.member);
  if (!chore) return null;
  const helped = claim.owner !== claim.member;
  const answered = action.busy || approving || leaving;

  return (
    <li className="claim" data-leaving={leaving} data-answered={answered} inert={answered}>
      <div>
        <div className="row">
          <ChoreTile chore={chore} member={member} />
          <button
            type="button"
            className="row-main"
            onClick={() => show(<ShareSheet choreId={chore.id} memberId={claim.owner} />)}
          >
            <span className="row-title clamp">{chore.name}</span>
            <span className="meta">
              <span className="meta-name">{member.name}</span>
              {helped && (
                <span>
                  <HeartHandshake />
                  {t('for', { name: household.member(claim.owner).name })}
                </span>
              )}
              <span>{words.ago(claim.made_at)}</span>
              <ClaimStepCount chore={chore} owner={claim.owner} />
              {helped && household.usesPoints(claim.pays) && claim.points > 0 ? (
                <span>{t('pays', { amount: say(claim.points), name: household.member(claim.pays).name })}</span>
              ) : (
                <Points member={claim.pays} amount={claim.points} />
              )}
            </span>
          </button>
          {claim.photo && <Proof photo={claim.photo} name={chore.name} />}
        </div>
        <div className="pair">
          <Button onClick={() => show(<NotYetSheet claim={claim} />)}>{t('notYet')}</Button>
          <Button tone="done" icon={Check} onClick={() => action.run(() => approve({ claims: [claim] }))}>
            {t('approve')}
          </Button>
        </div>
      </div>
    </li>
  );
}
