import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { RotaTurn, RotaView } from '../../../src/schema/rota.ts';
import type { ChoreView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { wallClock } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { useSheets } from '../ui/Sheet.tsx';
import { OccurrenceSheet } from './OccurrenceSheet.tsx';

const FACES_SHOWN = 3;

/** Chores that go round come first. */
export function RotaGrid({ rota: { days, turns } }: { rota: RotaView }): ReactNode {
  const t = useTranslations('rota');
  const format = useFormatter();
  const { board } = useHousehold();
  const chores = board.chores
    .filter(({ id }) => turns.some(({ chore }) => chore === id))
    .sort((a, b) => Number(b.turn !== null) - Number(a.turn !== null));
  return (
    <table className="card rota">
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t('chore')}</span>
          </th>
          {days.map((day) => (
            <th key={day} scope="col" aria-current={day === board.today ? 'date' : undefined}>
              {format.dateTime(wallClock(day), { weekday: 'short' })}
              <strong>{format.dateTime(wallClock(day), { day: 'numeric' })}</strong>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chores.map((chore) => (
          <tr key={chore.id}>
            <th scope="row">{chore.name}</th>
            {days.map((day) => (
              <td key={day}>
                {turns
                  .filter((turn) => turn.chore === chore.id && turn.day === day)
                  .map((turn) => (
                    <Cell key={`${turn.due} ${turn.skipped}`} chore={chore} turn={turn} />
                  ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cell({ chore, turn }: { chore: ChoreView; turn: RotaTurn }): ReactNode {
  const t = useTranslations('rota');
  const format = useFormatter();
  const words = useTimeWords();
  const { member, me } = useHousehold();
  const { show } = useSheets();
  const people = turn.skipped ? [] : turn.members.map(member);
  const names = turn.skipped ? t('skipped') : format.list(people.map(({ name }) => name));
  const label = t('cell', { chore: chore.name, when: words.due(turn.due), names });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      data-late={turn.late}
      data-mine={people.some(({ id }) => id === me.id)}
      data-changed={turn.skipped || turn.given || turn.due !== turn.occurrence}
      onClick={() => show(<OccurrenceSheet chore={chore} turn={turn} names={names} />)}
    >
      {turn.skipped && <Minus />}
      {people.slice(0, FACES_SHOWN).map((person) => (
        <Face key={person.id} member={person} size="small" />
      ))}
      {people.length > FACES_SHOWN && format.number(people.length - FACES_SHOWN, { signDisplay: 'always' })}
    </button>
  );
}
