import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { ImportedHousehold } from '../../../src/schema/importing.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useRewardPicture } from '../rewards/useRewardPicture.ts';
import { Fold } from '../ui/Fold.tsx';
import { Section } from '../ui/Page.tsx';

function Line({ figure, name, hint }: { figure: ReactNode; name: string; hint?: string }): ReactNode {
  return (
    <li className="row">
      {figure}
      <span className="grow">
        <span className="row-title">{name}</span>
        <span className="hint starter-when">{hint}</span>
      </span>
    </li>
  );
}

function Tile({ emoji }: { emoji: string }): ReactNode {
  return (
    <span className="tile">
      <Picture emoji={emoji} />
    </span>
  );
}

/** All that a file would make, and all that it would lose. */
export function Contents({ household }: { household: ImportedHousehold }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const pictureOf = useRewardPicture();
  const { members, chores, rewards, goals, history, notes } = household;
  const points = (count: number): string => t('importing.points', { count });
  const roles = household.approvals ? 'roles' : 'rolesAmongAdults';
  const standing = ({ role, points: balance }: (typeof members)[number]): string =>
    [t(`${roles}.${role}`), ...(balance === null ? [] : [points(balance)])].join(' · ');
  const lists = {
    chores: chores.map((chore) => ({ ...chore, figure: <ChoreTile chore={chore} />, hint: chore.summary })),
    rewards: rewards.map((reward) => ({
      ...reward,
      figure: <Tile emoji={pictureOf(reward)} />,
      hint: points(reward.cost),
    })),
    goals: goals.map((goal) => ({ ...goal, figure: <Tile emoji={goal.picture ?? PICTURES.trophy} /> })),
  };

  return (
    <>
      <Section title={t('household.members')}>
        <ul className="card rows">
          {members.map((member) => (
            <Line key={member.name} figure={<Face member={member} />} name={member.name} hint={standing(member)} />
          ))}
        </ul>
      </Section>
      <div className="card rows import-lists">
        {(['chores', 'rewards', 'goals'] as const).map(
          (list) =>
            lists[list].length > 0 && (
              <Fold key={list} label={t(`importing.lists.${list}`)} answer={format.number(lists[list].length)}>
                <ul className="rows">
                  {lists[list].map((line) => (
                    <Line key={line.name} {...line} />
                  ))}
                </ul>
              </Fold>
            ),
        )}
        <p className="import-history">
          <span className="fold-label">{t('tabs.history')}</span>
          <span className="fold-answer">{t('importing.entries', { count: history })}</span>
        </p>
      </div>
      {notes.length > 0 && (
        <Section title={t('importing.notes')} count={notes.length}>
          <ul className="card rows import-notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
