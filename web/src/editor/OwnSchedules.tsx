import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { readWhen, type When, writeWhen } from '../../../src/engines/editor/when.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import type { FoldProps } from './RuleFolds.tsx';
import { WhenQuestion } from './WhenQuestion.tsx';

type Own = NonNullable<FoldProps['settings']['schedules']>[string];

export function OwnSchedules({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('editor.own');
  const { member } = useHousehold();
  const schedules = settings.schedules ?? {};

  function setOwn(id: string, own: Own | undefined): void {
    const { [id]: _, ...others } = schedules;
    set({ schedules: own ? { ...others, [id]: own } : others });
  }

  return (
    <Fold label={t('title')} answer={t('count', { count: Object.keys(schedules).length })}>
      {settings.assignees.map(member).map((assignee) => {
        const own = schedules[assignee.id];
        return (
          <div key={assignee.id} className="stack">
            <Switch
              label={t('switch', { name: assignee.name })}
              checked={own !== undefined}
              onChange={(on) => setOwn(assignee.id, on ? { due: settings.due, repeat: settings.repeat } : undefined)}
            />
            {own && <OwnSchedule member={assignee} own={own} onChange={(changed) => setOwn(assignee.id, changed)} />}
          </div>
        );
      })}
    </Fold>
  );
}

function OwnSchedule({ member, own, onChange }: { member: MemberView; own: Own; onChange(own: Own): void }): ReactNode {
  const [when, setWhen] = useState(() =>
    readWhen({ due: own.due ?? null, repeat: own.repeat ?? null, repeat_after: null }),
  );

  function answer(changed: When): void {
    const { due, repeat } = writeWhen(changed);
    setWhen(changed);
    onChange({ due, repeat });
  }

  return (
    <fieldset className="stack" aria-label={member.name}>
      <WhenQuestion own when={when} onChange={answer} />
    </fieldset>
  );
}
