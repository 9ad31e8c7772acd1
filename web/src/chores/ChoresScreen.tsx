import { ChevronDown, Printer, QrCode, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { isWanted, type Wanted } from '../../../src/engines/chores/search.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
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
import { NameFilters } from './NameFilters.tsx';
import { byName } from './names.ts';
import { Tags } from './Tags.tsx';
import './chores.css';

const SEARCH_FROM = 9;

export function ChoresScreen(): ReactNode {
  const t = useTranslations();
  const { chores, archived_chores } = useHousehold().board;
  const [wanted, setWanted] = useState<Wanted>({});
  const all = [...chores, ...archived_chores];
  const found = all.filter((chore) => isWanted(chore, wanted)).sort(byName);
  const shown = found.filter((chore) => !chore.archived);
  const archived = found.filter((chore) => chore.archived);

  return (
    <Page title={t('tabs.chores')} aside={<p className="soft">{t('chores.count', { count: shown.length })}</p>}>
      {(all.length >= SEARCH_FROM || wanted.q !== undefined) && (
        <div className="search">
          <Search />
          <input
            type="search"
            aria-label={t('chores.search')}
            placeholder={t('chores.search')}
            maxLength={LONGEST_NAME}
            value={wanted.q ?? ''}
            onChange={(event) => setWanted({ ...wanted, q: event.target.value })}
          />
        </div>
      )}
      <MemberFilter value={wanted.member} onChange={(member) => setWanted({ ...wanted, member })} />
      <NameFilters chores={all} wanted={wanted} onChange={setWanted} />
      {shown.length > 0 && <ChoreList chores={shown} />}
      {found.length === 0 && (
        <Empty
          emoji={PICTURES.magnifying_glass_tilted_left}
          title={t(all.length > 0 ? 'chores.noMatch' : 'chores.none')}
        />
      )}
      {archived.length > 0 && (
        <details className="archive" open={shown.length === 0}>
          <summary>
            <h2>{t('organising.archive.title')}</h2>
            <span className="count">{archived.length}</span>
            <ChevronDown className="chevron" />
          </summary>
          <ChoreList chores={archived} />
        </details>
      )}
      {chores.length > 0 && (
        <Link href="/week" className="button button-plain">
          <Printer />
          {t('week.open')}
        </Link>
      )}
      {chores.length > 0 && (
        <Link href="/chores/codes" className="button button-plain">
          <QrCode />
          {t('organising.codes.open')}
        </Link>
      )}
    </Page>
  );
}

function ChoreList({ chores }: { chores: ChoreView[] }): ReactNode {
  return (
    <ul className="chore-list">
      {chores.map((chore) => (
        <ChoreRow key={chore.id} chore={chore} />
      ))}
    </ul>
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
        <span className="meta">
          <Tags chore={chore} />
        </span>
      </button>
      <span className="chore-facts">
        <Faces members={chore.assignees.map(member)} />
        <Points amount={chore.points} />
      </span>
    </li>
  );
}
