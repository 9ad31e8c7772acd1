import { ArrowRightLeft, RotateCcw, SkipForward, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { RotaTurn } from '../../../src/schema/rota.ts';
import type { ChoreView } from '../../../src/schema/views.ts';
import type { Args } from '../api/client.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { dateOf, timeOf, written } from '../time/calendar.ts';
import { MoveFields } from '../time/MoveFields.tsx';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { SwapSheet } from './SwapSheet.tsx';

interface Props {
  chore: ChoreView;
  turn: RotaTurn;
  names: string;
}

/** What can be done about one coming turn. */
export function OccurrenceSheet({ chore, turn, names }: Props): ReactNode {
  const t = useTranslations();
  const words = useTimeWords();
  const { api, board, me, member, isApprover } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const [date, setDate] = useState(turn.late ? board.today : dateOf(turn.due));
  const [time, setTime] = useState(timeOf(turn.due));
  const goesRound = chore.criteria === 'rotation';
  const canChange = isApprover && !turn.skipped;
  const canSwap = goesRound && !turn.skipped && turn.members.includes(me.id);
  const isChanged = turn.skipped || turn.given || turn.due !== turn.occurrence;
  const others = goesRound && canChange ? chore.assignees.filter((id) => !turn.members.includes(id)) : [];
  const [only, ...more] = chore.criteria === 'independent' ? turn.members : [];
  const owner = only && more.length === 0 && chore.assignees.includes(only) ? only : undefined;

  const override = (changes: Pick<Args<'override'>, 'skip' | 'due' | 'to'>): void =>
    void action.run(async () => {
      const which = { chore: chore.id, occurrence: turn.occurrence, member: owner };
      await api('override', { ...which, ...changes });
      const before = {
        ...('skip' in changes && { skip: turn.skipped }),
        ...('due' in changes && { due: turn.due === turn.occurrence ? null : turn.due }),
        ...('to' in changes && goesRound && { to: turn.given ? turn.members[0] : null }),
      };
      // A late turn that was skipped has gone for good as an occurrence.
      toast(t('rota.changed'), turn.late ? undefined : () => api('override', { ...which, ...before }));
    });

  return (
    <Sheet
      title={chore.name}
      subtitle={t('rota.turn', { chore: names, when: words.moment(turn.due) })}
      figure={<ChoreTile chore={chore} />}
      error={action.error}
      onSubmit={() => override({ due: written(date, time) })}
    >
      {(canSwap || isApprover) && (
        <div className="card rows">
          {canSwap && (
            <MenuItem icon={ArrowRightLeft} label={t('rota.swap')} onClick={() => show(<SwapSheet mine={turn} />)} />
          )}
          {others.map((to) => (
            <MenuItem
              key={to}
              icon={UserRound}
              label={t('rota.give', { name: member(to).name })}
              onClick={() => override({ to })}
            />
          ))}
          {canChange && <MenuItem icon={SkipForward} label={t('rota.skip')} onClick={() => override({ skip: true })} />}
          {isApprover && isChanged && (
            <MenuItem
              icon={RotateCcw}
              label={t('rota.restore')}
              onClick={() => override({ skip: false, due: null, to: null })}
            />
          )}
        </div>
      )}
      {canChange && (
        <>
          <MoveFields date={date} time={time} onDate={setDate} onTime={setTime} />
          <Button type="submit" disabled={written(date, time) === turn.due} aria-busy={action.busy}>
            {t('rota.move')}
          </Button>
        </>
      )}
    </Sheet>
  );
}
