import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberSplit } from '../../../src/schema/fair-shares.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Section } from '../ui/Page.tsx';

/** A bar for each member, in the household's own order: this is no league table. */
export function SplitBars({ members, when }: { members: MemberSplit[]; when: 'planned' | 'lately' }): ReactNode {
  const t = useTranslations('fairShares');
  const household = useHousehold();
  // One scale for both lists, so that a bar can be compared with its twin.
  const amounts = members.flatMap(({ planned, lately }) => [planned, lately ?? planned]);
  const longest = Math.max(1, ...amounts.flatMap(({ minutes, fair }) => [minutes, fair]));
  const along = (minutes: number): string => `${(minutes / longest) * 100}%`;

  return (
    <Section title={t(when)}>
      <ul className="card rows">
        {members.map(({ member: id, capacity, [when]: share }) => {
          const member = household.member(id);
          return (
            <li key={id} className="row fair-row" data-colour={member.colour}>
              <Face member={member} />
              <div className="grow">
                <p className="fair-figures">
                  <span className="row-title clamp">{member.name}</span>
                  {share && <span>{t('minutes', { minutes: share.minutes })}</span>}
                </p>
                {share && (
                  <div className="fair-bar" aria-hidden>
                    <span style={{ inlineSize: along(share.minutes) }} />
                    {share.fair > 0 && <i style={{ insetInlineStart: along(share.fair) }} />}
                  </div>
                )}
                <p className="hint">
                  {share
                    ? t(capacity === 1 ? 'fair' : 'fairAtCapacity', { minutes: share.fair, capacity })
                    : t('notHome')}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      <p className="hint fair-note">{t(`${when}Hint`)}</p>
    </Section>
  );
}
