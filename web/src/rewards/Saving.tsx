import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Picture } from '../pictures/Picture.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { Jar } from './Jar.tsx';
import { useRewardPicture } from './useRewardPicture.ts';
import { offerTo, useShop } from './useShop.ts';
import './saving.css';

/** The jar that fills towards the reward that a member has chosen. With `linked`, it opens the shop. */
export function Saving({ member, linked }: { member: MemberView; linked?: boolean }): ReactNode {
  const t = useTranslations('rewards');
  const { board } = useHousehold();
  const words = useAmountWords();
  const pictureOf = useRewardPicture();
  const reward = useShop().data?.rewards.find(({ id }) => id === member.saving_for);
  const offer = reward && offerTo(reward, member.id);
  if (!reward || !offer) return null;

  // Asking sets the price aside, which must not look like an emptied jar.
  const asked = board.requests.some((request) => request.member === member.id && request.reward === reward.id);
  const saved = asked ? offer.cost : Math.min(Math.max(member.available, 0), offer.cost);
  const title = t('savingFor', { reward: reward.name });
  const heading = t.rich('savingTitle', {
    reward: reward.name,
    name: (text) => <span className="clamp">{text}</span>,
    lead: (text) => <span className="hint">{text}</span>,
  });
  const progress = t('saved', { saved: words.figure(saved), cost: words.say(offer.cost) });
  const state = offer.missing > 0 ? t('toGo', { amount: words.say(offer.missing) }) : t('enough');
  return (
    <div className="card saving" data-full={saved >= offer.cost}>
      <Jar saved={saved} cost={offer.cost} picture={words.picture} />
      <div className="grow">
        {linked ? (
          <Link href={`/rewards/${member.id}`} className="row-main row-title">
            {heading}
          </Link>
        ) : (
          <p className="row-title">{heading}</p>
        )}
        <ProgressBar label={title} value={saved} max={offer.cost} text={progress} />
        <p className="hint">{asked ? t('waiting', { count: 1 }) : state}</p>
      </div>
      <span className="saving-prize">
        <Picture emoji={pictureOf(reward)} />
      </span>
    </div>
  );
}
