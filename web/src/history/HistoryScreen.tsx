import { Eraser, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation, useParams } from 'wouter';
import type { HistoryPage } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { usePages } from '../api/usePages.ts';
import { Proof } from '../photos/Proof.tsx';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { PICTURES } from '../pictures/set.ts';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { useShareCommands } from '../today/useShareCommands.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ChoreFilter } from '../ui/ChoreFilter.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { ShowOlder } from '../ui/ShowOlder.tsx';
import { useToast } from '../ui/Toast.tsx';
import { Filters } from './Filters.tsx';
import { ForgiveSheet } from './ForgiveSheet.tsx';
import { HistoryNav } from './HistoryNav.tsx';
import { type HistoryFilter, historyFilter, historyPath } from './path.ts';
import './history.css';

type Entry = HistoryPage['entries'][number];

const PAGE_SIZE = 40;

function isSetback({ type }: Entry): boolean {
  return type === 'chore_missed' || type === 'share_fell_overdue';
}

export function HistoryScreen(): ReactNode {
  const t = useTranslations();
  const { api, isApprover, usesPoints } = useHousehold();
  const { show } = useSheets();
  const words = useTimeWords();
  const [, navigate] = useLocation();
  const filter = historyFilter(useParams(), usesPoints());
  const narrow = (changes: HistoryFilter): void => navigate(historyPath({ ...filter, ...changes }), { replace: true });
  const pages = usePages(['history', filter], (before) => api('list_history', { ...filter, before, limit: PAGE_SIZE }));

  const days = new Map<string, Entry[]>();
  for (const entry of pages.data?.pages.flatMap((page) => page.entries) ?? []) {
    const date = dateOf(words.local(entry.at));
    days.set(date, [...(days.get(date) ?? []), entry]);
  }

  return (
    <Page
      title={t('tabs.history')}
      aside={<ChoreFilter value={filter.chore} onChange={(chore) => narrow({ chore })} />}
    >
      <HistoryNav />
      <MemberFilter value={filter.member} onChange={(member) => narrow({ member })} />
      <Filters filter={filter} onChange={narrow} />
      <div className="history">
        {isApprover && (filter.kind === 'late' || [...days.values()].flat().some(isSetback)) && (
          <Button icon={Eraser} onClick={() => show(<ForgiveSheet member={filter.member} />)}>
            {t('mending.forgive.title')}
          </Button>
        )}
        {!pages.data && <Unloaded query={pages} />}
        {pages.data && days.size === 0 && <Nothing isFiltered={Object.values(filter).some(Boolean)} />}
        {[...days].map(([date, entries]) => (
          <Section key={date} title={words.day(date)}>
            <ul className="card rows">
              {entries.map((entry) => (
                <EntryRow key={entry.sequence} entry={entry} />
              ))}
            </ul>
          </Section>
        ))}
        <ShowOlder pages={pages} />
      </div>
    </Page>
  );
}

function Nothing({ isFiltered }: { isFiltered: boolean }): ReactNode {
  const t = useTranslations('history');
  const [, navigate] = useLocation();
  if (!isFiltered) return <Empty emoji={PICTURES.books} title={t('empty')} />;
  return (
    <Empty emoji={PICTURES.magnifying_glass_tilted_left} title={t('noMatch')}>
      <Button onClick={() => navigate(historyPath({}), { replace: true })}>{t('clear')}</Button>
    </Empty>
  );
}

function EntryRow({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations('history');
  const household = useHousehold();
  const toast = useToast();
  const action = useAction(toast);
  const words = useTimeWords();
  const { show } = useSheets();
  const commands = useShareCommands();
  const chore = entry.chore ? household.chore(entry.chore) : undefined;
  const about = entry.member ?? entry.actor;
  const member = about ? household.member(about) : undefined;
  const claim = entry.claim &&
    entry.chore &&
    entry.member && { id: entry.claim, chore: entry.chore, member: entry.member };
  const isWaiting = household.board.claims.some(({ photo }) => photo === entry.photo);
  const mayDeletePhoto = !isWaiting && (household.isApprover || entry.actor === household.me.id);

  async function takeBack(chore: string): Promise<void> {
    await household.api('take_back', { chore, entry: entry.sequence });
    toast(t('undone'));
  }

  return (
    <li className="row entry">
      {member && !chore ? (
        <Face member={member} />
      ) : (
        <ChoreTile chore={chore ?? { name: '', picture: PICTURES.house }} member={member} />
      )}
      <p className="grow">
        {entry.sentence}
        <time className="hint" dateTime={entry.at}>
          {words.clock(words.local(entry.at))}
        </time>
      </p>
      {entry.photo && <Proof photo={entry.photo} name={chore?.name ?? entry.sentence} deletable={mayDeletePhoto} />}
      {entry.can_take_back && chore && (
        <IconButton icon={Undo2} label={t('undo')} onClick={() => action.run(() => takeBack(chore.id))} />
      )}
      {entry.can_revoke && !entry.can_take_back && household.isApprover && claim && (
        <IconButton
          icon={Undo2}
          label={t('undo')}
          onClick={() =>
            show(
              <ConfirmSheet
                title={t('undoTitle')}
                text={entry.sentence}
                confirm={t('undoConfirm')}
                onConfirm={() => commands.revoke(claim)}
              />,
            )
          }
        />
      )}
    </li>
  );
}
