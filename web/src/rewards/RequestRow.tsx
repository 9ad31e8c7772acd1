import { Check, Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { RewardRequestView } from '../../../src/schema/point-views.ts';
import { LONGEST_NOTE } from '../../../src/schema/sizes.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { useApprovals } from '../today/useApprovals.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { AmountSheet } from './AmountSheet.tsx';
import { useRewardPicture } from './useRewardPicture.ts';

interface Props {
  request: RewardRequestView;
  leaving: boolean;
  /** While Approve all is at work. */
  approving?: boolean;
}

/** A request for a reward, for an approver to answer. */
export function RequestRow({ request, leaving, approving }: Props): ReactNode {
  const t = useTranslations();
  const { name } = useHousehold().member(request.member);
  const words = useTimeWords();
  const { show } = useSheets();
  const { approve, decline } = useApprovals();
  const action = useAction(useToast());
  const answered = action.busy || approving || leaving;

  return (
    <li className="claim" data-leaving={leaving} data-answered={answered} inert={answered}>
      <div>
        <div className="row">
          <RequestPicture request={request} />
          <button type="button" className="row-main" onClick={() => show(<RequestSheet request={request} />)}>
            <span className="row-title clamp">{request.reward_name}</span>
            <span className="meta">
              <span className="meta-name">
                <Gift />
                {name}
              </span>
              <span>{words.ago(request.at)}</span>
              <Points signed amount={-request.cost} />
            </span>
          </button>
        </div>
        <div className="pair">
          <Button onClick={() => action.run(() => decline(request))}>{t('away.decline')}</Button>
          <Button tone="done" icon={Check} onClick={() => action.run(() => approve({ requests: [request] }))}>
            {t('today.approve')}
          </Button>
        </div>
      </div>
    </li>
  );
}

function RequestPicture({ request: { reward_name: name, picture, member } }: Pick<Props, 'request'>): ReactNode {
  const pictureOf = useRewardPicture();
  return <ChoreTile chore={{ name, picture: pictureOf({ name, picture }) }} member={useHousehold().member(member)} />;
}

function RequestSheet({ request }: Pick<Props, 'request'>): ReactNode {
  const t = useTranslations();
  const { name } = useHousehold().member(request.member);
  const { approve, decline } = useApprovals();
  const declining = useSheetAction();
  const [note, setNote] = useState('');
  return (
    <AmountSheet
      title={request.reward_name}
      subtitle={name}
      figure={<RequestPicture request={request} />}
      label={t('rewards.price')}
      usual={request.cost}
      confirm={() => t('rewards.otherPrice')}
      onConfirm={(amount) => approve({ requests: [request], amount })}
    >
      <TextField
        label={t('rewards.noteFor', { name })}
        maxLength={LONGEST_NOTE}
        value={note}
        onChange={setNote}
        // Enter would submit the form, and so approve.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Button
        aria-busy={declining.busy}
        onClick={() => declining.run(() => decline(request, note.trim() || undefined))}
      >
        {t('away.decline')}
      </Button>
      <ErrorNote text={declining.error} />
    </AmountSheet>
  );
}
