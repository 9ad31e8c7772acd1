import { CalendarDays, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { historyCsvAddress } from '../api/client.ts';
import { useHousehold } from '../api/household.ts';
import { wallClock } from '../time/calendar.ts';
import { PillSelect } from '../ui/PillSelect.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { DatesSheet } from './DatesSheet.tsx';
import { type HistoryFilter, historyKinds } from './path.ts';

interface Props {
  filter: HistoryFilter;
  onChange(changes: HistoryFilter): void;
}

/** What kind and which days, and the download of all that the filters leave. */
export function Filters({ filter, onChange }: Props): ReactNode {
  const t = useTranslations('history');
  const format = useFormatter();
  const { settings, board, usesPoints } = useHousehold();
  const { title } = useAmountWords();
  const { show } = useSheets();
  const { kind, from, to } = filter;

  function sayDates(): string {
    const isThisYear = [from, to].every((day) => !day || day.startsWith(board.today.slice(0, 4)));
    const style = { day: 'numeric', month: 'short', year: isThisYear ? undefined : '2-digit' } as const;
    if (from && to) return format.dateTimeRange(wallClock(from), wallClock(to), style);
    const day = from ?? to;
    return day
      ? t(from ? 'dates.since' : 'dates.until', { day: format.dateTime(wallClock(day), style) })
      : t('dates.any');
  }

  return (
    <div className="history-filters">
      <PillSelect
        label={t('whichKind')}
        options={[
          { value: '' as const, label: t('allKinds') },
          ...historyKinds(usesPoints()).map((value) => ({ value, label: t(`kinds.${value}`, { title }) })),
        ]}
        value={kind ?? ''}
        onChange={(chosen) => onChange({ kind: chosen || undefined })}
      />
      <button
        type="button"
        className="chip"
        aria-haspopup="dialog"
        onClick={() => show(<DatesSheet from={from} to={to} onChange={onChange} />)}
      >
        <CalendarDays />
        <span className="one-line">{sayDates()}</span>
      </button>
      <a
        className="icon-button"
        href={historyCsvAddress(settings.id, filter)}
        download
        aria-label={t('download')}
        title={t('download')}
      >
        <Download />
      </a>
    </div>
  );
}
