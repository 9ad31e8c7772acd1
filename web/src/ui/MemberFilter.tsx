import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';

export function MemberFilter({
  value,
  onChange,
}: {
  value?: string;
  onChange(member: string | undefined): void;
}): ReactNode {
  const t = useTranslations('common');
  const { members } = useHousehold();
  if (members.length < 2) return null;
  return (
    <fieldset className="chips scrolling" aria-label={t('whose')}>
      <button type="button" className="chip" aria-pressed={!value} onClick={() => onChange(undefined)}>
        {t('everyone')}
      </button>
      {members.map((member) => (
        <button
          key={member.id}
          type="button"
          className="chip"
          aria-pressed={member.id === value}
          onClick={() => onChange(member.id === value ? undefined : member.id)}
        >
          <Face member={member} size="small" />
          <span className="one-line">{member.name}</span>
        </button>
      ))}
    </fieldset>
  );
}
