import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { RewardView } from '../../../src/schema/point-views.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { Ideas } from './Ideas.tsx';
import { RewardEditor } from './RewardEditor.tsx';
import { RewardTile } from './RewardTile.tsx';
import { useRewardPicture } from './useRewardPicture.ts';
import { offerTo, useShop } from './useShop.ts';

/** Ideas stay while the shop is this small, so that several can be tapped in a row. */
const FEW = 4;

/** The rewards offered to one member, cheapest first. */
export function Shelves({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('rewards');
  const { isApprover } = useHousehold();
  const shop = useShop();
  if (!shop.data) return <Unloaded query={shop} />;
  const { rewards } = shop.data;
  const offered = rewards
    .flatMap((reward) => {
      const offer = offerTo(reward, member.id);
      return offer ? [{ reward, offer }] : [];
    })
    .sort((a, b) => a.offer.cost - b.offer.cost);
  const others = rewards.filter((reward) => !offerTo(reward, member.id));

  return (
    <>
      {offered.length === 0 ? (
        <Empty
          emoji={PICTURES.wrapped_gift}
          title={t('empty')}
          text={t('emptyText', { approver: String(isApprover) })}
        />
      ) : (
        <ul className="shelves" aria-label={t('shop')}>
          {offered.map(({ reward, offer }) => (
            <RewardTile key={reward.id} reward={reward} offer={offer} member={member} />
          ))}
        </ul>
      )}
      {isApprover && offered.length < FEW && <Ideas taken={rewards} />}
      {isApprover && others.length > 0 && (
        <Section title={t('notFor', { name: member.name })}>
          <ul className="card rows">
            {others.map((reward) => (
              <OtherReward key={reward.id} reward={reward} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function OtherReward({ reward }: { reward: RewardView }): ReactNode {
  const { show } = useSheets();
  const pictureOf = useRewardPicture();
  return (
    <li className="row">
      <ChoreTile chore={{ name: reward.name, picture: pictureOf(reward) }} />
      <button type="button" className="row-main" onClick={() => show(<RewardEditor reward={reward} />)}>
        <span className="row-title clamp">{reward.name}</span>
      </button>
      <Points amount={reward.cost} />
      <ChevronRight className="chevron" />
    </li>
  );
}
