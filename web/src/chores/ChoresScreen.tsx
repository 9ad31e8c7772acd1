import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Faces } from '../pictures/Face.tsx';
import { PICTURES } from '../pictures/set.ts';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Empty } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { ChoreSheet } from './ChoreSheet.tsx';
import './chores.css';

const SEARCH_FROM = 9;

/** So that "mull" finds "Müll". */
function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function ChoresScreen(): ReactNode {
  const t = useTranslations();
  const { chores } = useHousehold().board;
  const [search, setSearch] = useState('');
  const [member, setMember] = useState<string>();
  const shown = chores
    .filter((chore) => searchable(chore.name).includes(searchable(search.trim())))
    .filter((chore) => !member || chore.assignees.includes(member))
    .sort((a, b) => a.name.localeCompare(b.name));

  return (
    <Page title={t('tabs.chores')} aside={<p className="soft">{t('chores.count', { count: shown.length })}</p>}>
      {(chores.length >= SEARCH_FROM || search) && (
        <div className="search">
          <Search />
          <input
            type="search"
            aria-label={t('chores.search')}
            placeholder={t('chores.search')}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        </div>
      )}
      <MemberFilter value={member} onChange={setMember} />
      {shown.length > 0 ? (
        <ul className="chore-list">
          {shown.map((chore) => (
            <ChoreRow key={chore.id} chore={chore} />
          ))}
        </ul>
      ) : (
        <Empty
          emoji={PICTURES.magnifying_glass_tilted_left}
          title={t(chores.length > 0 ? 'chores.noMatch' : 'chores.none')}
        />
      )}
    </Page>
  );
}

function ChoreRow({ chore }: { chore: ChoreView }): ReactNode {
  const { member } = useHousehold();
  const { show } = useSheets();
  return (
    <li className="card row">
      <ChoreTile chore={chore} />
      <button type="button" className="row-main" onClick={() => show(<ChoreSheet choreId={chore.id} />)}>
        <span className="row-title clamp">{chore.name}</span>
        <span className="hint clamp">{chore.summary}</span>
      </button>
      <span className="chore-facts">
        <Faces members={chore.assignees.map(member)} />
        <Points amount={chore.points} />
      </span>
    </li>
  );
}
