import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { presenceSources, sourcesNamedAfter } from '../../../src/engines/erasure/home.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Button } from '../ui/Button.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

/** Those who have left come first: they are listed nowhere else, and are the likeliest to ask. */
export function EraseListSheet(): ReactNode {
  const t = useTranslations('erasure');
  const { board, me } = useHousehold();
  const { show } = useSheets();
  const members = board.members
    .filter(({ id, erased }) => !erased && id !== me.id)
    .sort((a, b) => Number(b.removed) - Number(a.removed));
  return (
    <Sheet title={t('menu')}>
      <p className="soft">{t(members.length > 0 ? 'choose' : 'nobody')}</p>
      {members.length > 0 && (
        <ul className="card rows">
          {members.map((member) => (
            <li key={member.id} className="row">
              <Face member={member} />
              <button type="button" className="row-main" onClick={() => show(<EraseSheet member={member} />)}>
                <span className="row-title clamp">{member.name}</span>
                {member.removed && <span className="meta">{t('left')}</span>}
              </button>
              <ChevronRight className="chevron" />
            </li>
          ))}
        </ul>
      )}
    </Sheet>
  );
}

function EraseSheet({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations();
  const { api, members, settings } = useHousehold();
  const { close } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const listed = presenceSources(settings.housekeeping);
  const [sources, setSources] = useState(() => {
    const others = members.flatMap(({ id, name }) => (id === member.id ? [] : [name]));
    return sourcesNamedAfter(settings.housekeeping, member.name, others);
  });

  async function erase(): Promise<void> {
    await api('erase_member', { member: member.id, sources });
    toast(t('erasure.done'));
  }

  const footer = (
    <div className="pair">
      <Button onClick={close}>{t('common.cancel')}</Button>
      <Button tone="danger" aria-busy={action.busy} onClick={() => action.run(erase)}>
        {t('erasure.confirm')}
      </Button>
    </div>
  );
  return (
    <Sheet title={t('erasure.title', { name: member.name })} footer={footer} error={action.error}>
      {(['goes', 'stays', 'beyond'] as const).map((part) => (
        <section key={part}>
          <h3>{t(`erasure.${part}`)}</h3>
          <p className="soft">{t(`erasure.${part}Text`)}</p>
        </section>
      ))}
      {listed.length > 0 && (
        <section>
          <h3>{t('erasure.sources')}</h3>
          {listed.map((source) => (
            <Switch
              key={source}
              label={source}
              checked={sources.includes(source)}
              onChange={(isTheirs) =>
                setSources(isTheirs ? [...sources, source] : sources.filter((other) => other !== source))
              }
            />
          ))}
        </section>
      )}
    </Sheet>
  );
}
