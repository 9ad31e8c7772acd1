import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { searchKey } from '../../../src/engines/chores/search.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { useHousehold } from '../api/household.ts';
import type { FoldProps } from '../editor/RuleFolds.tsx';
import { TextField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { labelsOf, roomsOf } from './names.ts';

export function RoomFold({ settings: { room, labels }, set }: FoldProps): ReactNode {
  const t = useTranslations('organising');
  const { chores } = useHousehold().board;
  // Kept while typing, so that a space or a comma at the end is not tidied away.
  const [typed, setTyped] = useState<{ room?: string; labels?: string }>({});
  const rooms = room === null ? [] : [room];

  function typeRoom(text: string): void {
    setTyped({ room: text });
    set({ room: text.trim() || null });
  }

  function typeLabels(text: string): void {
    setTyped({ labels: text });
    set({ labels: text.split(/[,，、]/).flatMap((label) => label.trim() || []) });
  }

  function choose(changes: Parameters<typeof set>[0]): void {
    setTyped({});
    set(changes);
  }

  return (
    <Fold label={t('roomAndLabels')} answer={[...rooms, ...labels].join(', ') || t('none')}>
      <TextField label={t('room')} maxLength={LONGEST_NAME} value={typed.room ?? room ?? ''} onChange={typeRoom} />
      <InUse names={roomsOf(chores)} chosen={rooms} onChange={(all) => choose({ room: all.at(-1) ?? null })} />
      <TextField
        label={t('labels')}
        hint={t('labelsHint')}
        value={typed.labels ?? labels.join(', ')}
        onChange={typeLabels}
      />
      <InUse names={labelsOf(chores)} chosen={labels} onChange={(all) => choose({ labels: all })} />
    </Fold>
  );
}

interface InUseProps {
  names: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** What other chores have, a tap away. */
function InUse({ names, chosen, onChange }: InUseProps): ReactNode {
  if (names.length === 0) return null;
  return (
    <div className="chips">
      {names.map((name) => {
        const others = chosen.filter((other) => searchKey(other) !== searchKey(name));
        const isChosen = others.length < chosen.length;
        return (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={isChosen}
            onClick={() => onChange(isChosen ? others : [...others, name])}
          >
            <span className="one-line">{name}</span>
          </button>
        );
      })}
    </div>
  );
}
