import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { WallMember } from '../../../src/schema/wall.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Jar } from '../rewards/Jar.tsx';
import { useRewardPicture } from '../rewards/useRewardPicture.ts';
import '../rewards/saving.css';

export function MyJar({ jar }: { jar: NonNullable<WallMember['jar']> }): ReactNode {
  const t = useTranslations('wall');
  const pictureOf = useRewardPicture();
  const { saved, cost, piece, reward } = jar;
  return (
    <div
      className="my-jar"
      role="img"
      aria-label={t('jar', { saved, cost, reward: reward.name })}
      data-full={saved >= cost}
    >
      <span className="my-jar-prize">
        <Picture emoji={pictureOf(reward)} />
      </span>
      <span className="my-jar-name clamp">{reward.name}</span>
      <Jar saved={saved} cost={cost} picture={piece ?? PICTURES.star} />
    </div>
  );
}
