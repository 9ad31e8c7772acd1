import { Coins, Plus, ThumbsUp } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation, useParams } from 'wouter';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { SettingsSheet } from '../household/SettingsSheet.tsx';
import { Face } from '../pictures/Face.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useLingering } from '../ui/useLingering.ts';
import { PresetsSheet } from './PresetsSheet.tsx';
import { Purse } from './Purse.tsx';
import { RequestRow } from './RequestRow.tsx';
import { RewardEditor } from './RewardEditor.tsx';
import { RewardsNav } from './RewardsNav.tsx';
import { Saving } from './Saving.tsx';
import { Shelves } from './Shelves.tsx';
import './rewards.css';

export function ShopScreen(): ReactNode {
  const t = useTranslations();
  const { me, members, isApprover, usesPoints } = useHousehold();
  const chosen = useParams().member;
  // An approver is mostly here for the children.
  const shoppers = members
    .filter(({ id }) => usesPoints(id) && (isApprover || id === me.id))
    .sort((a, b) => Number(b.role === 'member') - Number(a.role === 'member'));
  const member = shoppers.find(({ id }) => id === chosen) ?? shoppers[0] ?? me;

  return (
    <Page title={t('tabs.rewards')}>
      <RewardsNav />
      {shoppers.length > 1 && <Shoppers shoppers={shoppers} chosen={member.id} />}
      <div className="shop" data-colour={member.colour} key={member.id}>
        <div className="shop-top">
          <Purse member={member} />
          <Saving member={member} />
        </div>
        {isApprover && <Requests member={member.id} />}
        <Shelves member={member} />
        {isApprover && <Manage />}
      </div>
    </Page>
  );
}

function Shoppers({ shoppers, chosen }: { shoppers: MemberView[]; chosen: string }): ReactNode {
  const t = useTranslations('rewards');
  const [, navigate] = useLocation();
  return (
    <fieldset className="chips scrolling" aria-label={t('whose')}>
      {shoppers.map((member) => (
        <button
          key={member.id}
          type="button"
          className="chip"
          aria-pressed={member.id === chosen}
          onClick={() => navigate(`/rewards/${member.id}`, { replace: true })}
        >
          <Face member={member} size="small" />
          <span className="one-line">{member.name}</span>
        </button>
      ))}
    </fieldset>
  );
}

function Requests({ member }: { member: string }): ReactNode {
  const t = useTranslations('rewards');
  const { requests } = useHousehold().board;
  const shown = useLingering(
    useMemo(() => requests.filter((request) => request.member === member), [requests, member]),
  );
  if (shown.length === 0) return null;
  return (
    <Section title={t('asks')}>
      <ul className="card rows">
        {shown.map(({ item, leaving }) => (
          <RequestRow key={item.id} request={item} leaving={leaving} />
        ))}
      </ul>
    </Section>
  );
}

function Manage(): ReactNode {
  const t = useTranslations('rewards');
  const { show } = useSheets();
  return (
    <Section title={t('manage')}>
      <div className="card rows">
        <MenuItem icon={Plus} label={t('editor.add')} onClick={() => show(<RewardEditor />)} />
        <MenuItem
          icon={ThumbsUp}
          label={t('presets.title')}
          hint={t('presets.hint')}
          onClick={() => show(<PresetsSheet />)}
        />
        <MenuItem icon={Coins} label={t('settings')} onClick={() => show(<SettingsSheet pointsOnly />)} />
      </div>
    </Section>
  );
}
