import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { IconButton } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { Points } from '../ui/Points.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { RewardEditor } from './RewardEditor.tsx';
import { TileActions } from './TileActions.tsx';
import { useRewardPicture } from './useRewardPicture.ts';
import type { OnOffer } from './useShop.ts';

/** Its picture alone says where it stands: bright within reach, pale beyond it, and under an hourglass once asked for. */
export function RewardTile(onOffer: OnOffer): ReactNode {
  const { reward, offer, member } = onOffer;
  const t = useTranslations('rewards');
  const { board, isApprover } = useHousehold();
  const words = useAmountWords();
  const pictureOf = useRewardPicture();
  const { show } = useSheets();
  const action = useAction();
  const waiting = board.requests.filter((request) => request.member === member.id && request.reward === reward.id);
  const asked = waiting.length > 0;
  const reach = asked || offer.can_redeem ? 'near' : reward.left === 0 ? 'gone' : 'far';

  return (
    <li className="card reward" data-reach={reach}>
      <span className="reward-picture">
        <Picture emoji={pictureOf(reward)} />
        {asked && (
          <span className="reward-badge">
            <Picture emoji={PICTURES.hourglass_not_done} />
          </span>
        )}
      </span>
      {isApprover && (
        <IconButton
          icon={Pencil}
          label={t('editor.editThis', { reward: reward.name })}
          onClick={() => show(<RewardEditor reward={reward} />)}
        />
      )}
      <p className="row-title clamp">{reward.name}</p>
      {reward.description && <p className="hint clamp">{reward.description}</p>}
      <p className="meta">
        {offer.cost === 0 ? <span>{t('free')}</span> : <Points amount={offer.cost} />}
        {asked && <span>{t('waiting', { count: waiting.length })}</span>}
        {!asked && reward.left !== null && <span>{t('left', { count: reward.left })}</span>}
      </p>
      <ErrorNote text={action.error} />
      <div className="reward-actions">
        {reach === 'far' && (
          <ProgressBar
            label={reward.name}
            value={member.available}
            max={offer.cost}
            text={t('toGo', { amount: words.say(offer.missing) })}
          />
        )}
        <TileActions {...onOffer} waiting={waiting} action={action} />
      </div>
    </li>
  );
}
