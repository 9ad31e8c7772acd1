import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { SwitchSheet } from './housekeeping/SwitchSheet.tsx';
import { OpeningRow } from './OpeningRow.tsx';
import { domainOf, useEntities } from './picker/useEntities.ts';
import { useHasHome } from './useHome.ts';
import './home.css';

/** In a member's message settings: the switch or calendar that is their focus block. */
export function FocusWhen({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('home');
  const { settings, isApprover } = useHousehold();
  const { show } = useSheets();
  const hasHome = useHasHome();
  const entity = settings.focus_when[member.id];
  const offer = useEntities('switches', { enabled: isApprover && entity !== undefined });
  if (entity === undefined && !(hasHome && isApprover)) return null;

  const text = entity ? t('whileOn', { name: offer.nameOf(entity), domain: domainOf(entity) }) : t('focus.text');
  return (
    <Section title={t('focus.section')}>
      {isApprover ? (
        <ul className="card rows">
          <OpeningRow
            picture="headphone"
            title={t('focus.title')}
            text={text}
            warning={entity !== undefined && offer.isMissing(entity) && t('picker.missing')}
            onClick={() => show(<FocusSheet member={member} />)}
          />
        </ul>
      ) : (
        <p className="card padded">{text}</p>
      )}
    </Section>
  );
}

function FocusSheet({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('home');
  const { api, settings } = useHousehold();

  async function save(entity: string | null): Promise<void> {
    const { [member.id]: _, ...others } = (await api('get_household', {})).focus_when;
    await api('configure', { focus_when: entity === null ? others : { ...others, [member.id]: entity } });
  }

  return (
    <SwitchSheet
      title={t('focus.title')}
      picture="headphone"
      about={t('focus.about', { name: member.name })}
      saved={settings.focus_when[member.id] ?? null}
      save={save}
    />
  );
}
