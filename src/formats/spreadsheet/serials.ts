// Excel keeps a date as a count of days, and a time as a fraction of one. Only the cell's format says so.
import { DAY, MINUTE } from '../../engines/time/zone.ts';
import type { Value } from './grid.ts';

export type Shown = 'number' | 'date' | 'time' | 'weekday';

const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const LAST_SERIAL = 400_000;
const weekdayName = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' });

export function shownBy(id: number, code: string | undefined): Shown {
  if (code === undefined) {
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'time';
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'date' : 'number';
  }
  const letters = code
    .slice(0, 255)
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi, '')
    .replace(/[^dmyhs]/gi, '')
    .toLowerCase();
  if (/^d{3,4}$/.test(letters)) return 'weekday';
  if (/[dy]/.test(letters)) return 'date';
  if (/[hs]/.test(letters)) return 'time';
  return letters ? 'date' : 'number';
}

export function fromSerial(serial: number, shown: Shown, date1904 = false): Value {
  // Excel shows fifteen digits, and so hides the error in 0.1 + 0.2.
  const number = Number(serial.toPrecision(15));
  if (shown === 'number' || serial < 0 || serial > LAST_SERIAL) return { text: String(number), number };
  const at = new Date(EPOCHS[date1904 ? 1904 : 1900] + Math.round((serial * DAY) / MINUTE) * MINUTE);
  if (shown === 'weekday') return { text: weekdayName.format(at) };
  const written = at.toISOString().slice(0, 16);
  if (serial < 1 || (shown === 'time' && serial === 1)) return { text: written.slice(11) };
  return { text: written.replace('T00:00', '') };
}
