import { useQuery } from '@tanstack/react-query';
import { CalendarPlus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { CalendarLinkView, IssuedCalendarLink } from '../../../src/schema/calendars.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { SelectField } from '../ui/Field.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';

const EVERYONE = '';

function useCalendarName(): (whose: string | null) => string {
  const t = useTranslations('calendars');
  const { me, member } = useHousehold();
  return (whose) => {
    if (!whose) return t('everyones');
    return whose === me.id ? t('mine') : t('of', { name: member(whose).name });
  };
}

export function CalendarsSheet(): ReactNode {
  const t = useTranslations('calendars');
  const { api, settings, me, members, isApprover } = useHousehold();
  const { show } = useSheets();
  const nameOf = useCalendarName();
  const action = useAction();
  const [whose, setWhose] = useState(me.id);
  const links = useQuery({ queryKey: [settings.id, 'calendar_links'], queryFn: () => api('list_calendar_links', {}) });
  const others = isApprover ? members.map(({ id }) => id).filter((id) => id !== me.id) : [];

  async function make(): Promise<void> {
    show(<IssuedSheet issued={await api('add_calendar_link', { member: whose || null })} />);
  }

  return (
    <Sheet
      title={t('title')}
      error={action.error}
      onSubmit={() => action.run(make)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('make')}
        </Button>
      }
    >
      <p className="soft">{t('text')}</p>
      {!links.data && <Unloaded query={links} rows={1} />}
      {links.data && links.data.length > 0 && (
        <ul className="card rows">
          {links.data.map((link) => (
            <LinkRow key={link.id} link={link} />
          ))}
        </ul>
      )}
      <SelectField
        label={t('whose')}
        options={[me.id, EVERYONE, ...others].map((value) => ({ value, label: nameOf(value) }))}
        value={whose}
        onChange={setWhose}
      />
    </Sheet>
  );
}

function LinkRow({ link }: { link: CalendarLinkView }): ReactNode {
  const t = useTranslations('calendars');
  const { api, member } = useHousehold();
  const { show } = useSheets();
  const words = useTimeWords();
  const name = useCalendarName()(link.member);
  const confirm = (
    <ConfirmSheet
      title={t('revokeTitle')}
      text={t('revokeText')}
      confirm={t('revokeConfirm')}
      onConfirm={() => api('revoke_calendar_link', { link: link.id })}
    />
  );
  return (
    <li className="row">
      <span className="grow">
        <span className="row-title clamp">{name}</span>
        <span className="hint clamp">
          {t('made', { name: member(link.made_by).name, ago: words.ago(link.created_at) })}
        </span>
      </span>
      <IconButton icon={Trash2} label={t('revoke', { name })} onClick={() => show(confirm)} />
    </li>
  );
}

function IssuedSheet({ issued }: { issued: IssuedCalendarLink }): ReactNode {
  const t = useTranslations('calendars');
  const nameOf = useCalendarName();
  const { href } = new URL(issued.url ?? issued.path, window.location.href);
  return (
    <Sheet title={nameOf(issued.member)}>
      <CopyField label={t('link')} hint={t('once')} value={href} />
      <a className="button button-quiet" href={href.replace(/^https?/, 'webcal')}>
        <CalendarPlus />
        {t('open')}
      </a>
      <p className="hint">{t('how')}</p>
    </Sheet>
  );
}
