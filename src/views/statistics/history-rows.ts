import { toWall } from '../../engines/time/zone.ts';
import type { Cell } from '../../formats/csv.ts';
import type { Id } from '../../schema/basics.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { HistoryEntry, Signal } from '../../schema/signals.ts';
import { historyView } from '../history.ts';
import { type Reader, sayMember, showsPoints } from '../wording.ts';

const COLUMNS = ['date', 'time', 'event', 'member', 'chore', 'by', 'sentence', 'minutes'] as const;
const POINT_COLUMNS = ['amount', 'account'] as const;

export function historyHeadings(reader: Reader): Cell[] {
  const columns = showsPoints(reader) ? [...COLUMNS, ...POINT_COLUMNS] : COLUMNS;
  return columns.map((column) => reader.language.t(`statistics.columns.${column}`));
}

/** Signed, so that the column adds up to the effort in the statistics. */
function minutesOf(signal: Signal): number | null {
  if (signal.type === 'claim_approved') return signal.effort;
  return signal.type === 'claim_revoked' && !signal.imported ? -signal.effort : null;
}

/** `posted` is the ledger row that the entry caused. */
export function historyRow(reader: Reader, entry: HistoryEntry, posted: LedgerEntry | undefined): Cell[] {
  const { household } = reader;
  const { signal } = entry;
  const { member, actor, sentence } = historyView(reader, entry);
  const name = (id: Id | null): Cell => (id === null ? null : sayMember(reader, id));
  const clock = new Date(toWall(household.settings.time_zone, entry.at)).toISOString();
  const chore = 'chore_name' in signal ? signal.chore_name : null;
  const when = [clock.slice(0, 10), clock.slice(11, 19)];
  const cells = [...when, signal.type, name(member), chore, name(actor), sentence, minutesOf(signal)];
  if (!showsPoints(reader)) return cells;
  return [
    ...cells,
    ...(posted && showsPoints(reader, posted.member) ? [posted.amount, name(posted.member)] : [null, null]),
  ];
}
