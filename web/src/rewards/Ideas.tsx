import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Section } from '../ui/Page.tsx';
import { Points } from '../ui/Points.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';

/** Priced for a child who earns five to ten points a day. */
const IDEAS = [
  { key: 'story', picture: PICTURES.books, points: 5 },
  { key: 'screen', picture: PICTURES.video_game, points: 10 },
  { key: 'ice_cream', picture: PICTURES.soft_ice_cream, points: 15 },
  { key: 'late', picture: PICTURES.crescent_moon, points: 20 },
  { key: 'film', picture: PICTURES.popcorn, points: 25 },
  { key: 'dinner', picture: PICTURES.pizza, points: 30 },
  { key: 'swimming', picture: PICTURES.person_swimming, points: 60 },
  { key: 'toy', picture: PICTURES.teddy_bear, points: 100 },
] as const;

/** Ready-made rewards, each added by one tap. */
export function Ideas({ taken }: { taken: { name: string }[] }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const { fromPoints } = useAmountWords();
  const toast = useToast();
  const action = useAction(toast);
  const ideas = IDEAS.map(({ key, picture, points }) => ({
    name: t(`rewards.ideas.${key}`),
    picture,
    cost: fromPoints(points),
  })).filter(({ name }) => taken.every((reward) => reward.name.toLowerCase() !== name.toLowerCase()));
  if (ideas.length === 0) return null;

  async function add(idea: (typeof ideas)[number]): Promise<void> {
    const { reward = '' } = await api('add_reward', idea);
    toast(t('toasts.added', { name: idea.name }), () => api('remove_reward', { reward }));
  }

  return (
    <Section title={t('rewards.editor.ideas')}>
      <div className="chips">
        {ideas.map((idea) => (
          <button key={idea.name} type="button" className="chip" onClick={() => action.run(() => add(idea))}>
            <Picture emoji={idea.picture} />
            {idea.name}
            <Points amount={idea.cost} />
          </button>
        ))}
      </div>
    </Section>
  );
}
