import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';

interface Props {
  /** Everyone, unless given. */
  among?: MemberView[];
  value?: string;
  onChange(member: string | undefined): void;
}

/** A link may have chosen someone who is off the edge of a phone. */
function reveal(chip: HTMLElement | null): void {
  const strip = chip?.parentElement;
  if (!chip || !strip) return;
  // A sheet has no size until it has opened.
  requestAnimationFrame(() => {
    const { left, width } = chip.getBoundingClientRect();
    strip.scrollBy({ left: left + width / 2 - strip.getBoundingClientRect().left - strip.clientWidth / 2 });
  });
}

export function MemberFilter({ among, value, onChange }: Props): ReactNode {
  const t = useTranslations('common');
  const household = useHousehold();
  const members = among ?? household.members;
  if (members.length < 2) return null;
  return (
    <fieldset className="chips scrolling" aria-label={t('whose')}>
      <button
        ref={value ? undefined : reveal}
        type="button"
        className="chip"
        aria-pressed={!value}
        onClick={() => onChange(undefined)}
      >
        {t('everyone')}
      </button>
      {members.map((member) => (
        <button
          key={member.id}
          ref={member.id === value ? reveal : undefined}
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
