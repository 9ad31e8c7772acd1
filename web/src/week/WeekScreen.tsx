import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';
import { addDays, daysOf, wallClock, weekdayOf } from '../time/calendar.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { WeekList } from './WeekList.tsx';
import './week.css';

const WEEKS_AHEAD = 8;

/** The largest pictures with which so many lines still fit on one page, A4 or Letter. */
function sizeFor(lines: number): string {
  if (lines <= 12) return 'large';
  return lines <= 17 ? 'medium' : 'small';
}

/** A week to print for the fridge. */
export function WeekScreen(): ReactNode {
  const t = useTranslations();
  const { api, board, settings } = useHousehold();
  const [member, setMember] = useState<string>();
  // On a Sunday, the week worth printing is the next.
  const [ahead, setAhead] = useState(Number(weekdayOf(board.today) === 'SU'));
  const { from, to } = daysOf('week', addDays(board.today, 7 * ahead));
  const week = useQuery({
    queryKey: [settings.id, 'week', from, member],
    queryFn: () => api('get_week', { date: from, member }),
    placeholderData: keepPreviousData,
  });
  const { days = [], lists = [] } = week.data ?? {};
  const dates = t('rota.days', { from: wallClock(from), until: wallClock(to) });
  const rows = lists.reduce((count, list) => count + list.rows.length, 0);

  const print = (
    <Button
      tone="primary"
      icon={Printer}
      disabled={rows === 0 || week.isPlaceholderData}
      onClick={() => window.print()}
    >
      {t('week.print')}
    </Button>
  );
  return (
    <Page title={t('week.title')} back="/chores" aside={print}>
      <MemberFilter value={member} onChange={setMember} />
      <div className="week-stepper">
        <IconButton
          icon={ChevronLeft}
          label={t('rota.earlier')}
          disabled={ahead === 0}
          onClick={() => setAhead(ahead - 1)}
        />
        <h2 aria-live="polite">{dates}</h2>
        <IconButton
          icon={ChevronRight}
          label={t('rota.later')}
          disabled={ahead === WEEKS_AHEAD}
          onClick={() => setAhead(ahead + 1)}
        />
      </div>
      {!week.data && <Unloaded query={week} />}
      {week.data && rows === 0 && <Empty emoji={PICTURES.hot_beverage} title={t('week.empty')} />}
      <div className="fridge" data-size={sizeFor(rows + lists.length)}>
        <header>
          <strong>{settings.name}</strong>
          <span>{dates}</span>
        </header>
        {lists.map((list) => (
          <WeekList key={list.member} days={days} {...list} />
        ))}
      </div>
    </Page>
  );
}
