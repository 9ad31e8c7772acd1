import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';
import { isOpen, todaysTasks } from '../today/tasks.ts';
import { Empty } from '../ui/Notices.tsx';

/** Picking one only types it, since some of them would change something. */
export function Examples({ onPick }: { onPick(example: string): void }): ReactNode {
  const t = useTranslations('chat');
  const { board, me, usesPoints } = useHousehold();
  const own = todaysTasks(board, me.id).find((task) => task.doer === me.id && isOpen(task));
  const examples = [
    t('examples.due'),
    own && t('examples.done', { chore: own.chore.name }),
    t('examples.focus'),
    usesPoints(me.id) ? t('examples.points') : undefined,
    t('examples.help'),
  ].filter((example) => example !== undefined);
  return (
    <Empty emoji={PICTURES.speech_balloon} title={t('empty')} text={t('emptyText')}>
      <div className="chips examples">
        {examples.map((example) => (
          <button key={example} type="button" className="chip" onClick={() => onPick(example)}>
            {example}
          </button>
        ))}
      </div>
    </Empty>
  );
}
