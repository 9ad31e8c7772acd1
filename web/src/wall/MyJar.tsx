import { Check, Gift, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { WallMember, WallView } from '../../../src/schema/wall.ts';
import { api, requestId } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Jar } from '../rewards/Jar.tsx';
import { useRewardPicture } from '../rewards/useRewardPicture.ts';
import { ErrorNote } from '../ui/Notices.tsx';
import { Cheer } from './Cheer.tsx';
import { RoundButton } from './Frame.tsx';
import { checkerOf } from './routine.ts';
import { speak } from './speech.ts';
import { rereadWall } from './useWall.ts';
import '../rewards/saving.css';
import './spending.css';

type SavingJar = NonNullable<WallMember['jar']>;

export function MyJar({ wall, member }: { wall: WallView; member: WallMember }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const pictureOf = useRewardPicture();
  const action = useAction();
  /** The id of the tap that is being confirmed, so that a second try spends once. */
  const [tap, setTap] = useState<string>();
  const [spent, setSpent] = useState<SavingJar>();
  const [cheering, setCheering] = useState(false);
  // Getting the reward ends the saving, but the child should still see what they got.
  const jar = member.jar ?? spent;
  if (!jar) return null;
  const { saved, cost, piece, reward } = jar;
  const { name } = reward;
  const state = member.jar?.state ?? 'got';
  const checker = checkerOf(wall);
  const say = (words: string): unknown => wall.night || speak(words, locale, false);

  function ask(): void {
    setTap(tap ? undefined : requestId());
    if (!tap) say(t('wallExtras.spendQuestion', { name }));
  }

  async function spend(id: string, full: SavingJar): Promise<void> {
    const { entry } = await api('wall_redeem', { member: member.id, reward: reward.id, tap: id });
    if (entry) setSpent(full);
    setCheering(entry !== undefined);
    say(t(entry ? 'wallExtras.got' : 'wallExtras.asked', { name }));
    await rereadWall();
    setTap(undefined);
  }

  const isAsking = tap !== undefined && state === 'ready';
  return (
    <div className="my-jar" data-full={saved >= cost}>
      <span className="my-jar-prize">
        <Picture emoji={pictureOf(reward)} />
        {state === 'ready' && (
          <button type="button" aria-label={t('wallExtras.spend', { name })} aria-expanded={isAsking} onClick={ask}>
            <span className="jar-sign">
              <Gift />
            </span>
          </button>
        )}
        {state === 'asked' && (
          <span className="jar-sign jar-waiting" role="img" aria-label={t('wallExtras.asked', { name })}>
            {checker && <Face member={checker} />}
            <Picture emoji={PICTURES.hourglass_not_done} />
          </span>
        )}
        {state === 'got' && (
          <span className="jar-sign" role="img" aria-label={t('wallExtras.got', { name })}>
            <Check />
          </span>
        )}
      </span>
      <span className="my-jar-name clamp">{name}</span>
      <div className="jar-place" data-asking={isAsking}>
        {state !== 'got' && (
          <div role="img" aria-label={t('wall.jar', { saved, cost, reward: name })}>
            <Jar saved={saved} cost={cost} picture={piece ?? PICTURES.star} />
          </div>
        )}
        {isAsking && (
          <div className="jar-answers">
            <RoundButton icon={X} label={t('wallExtras.keep')} onClick={() => setTap(undefined)} />
            <RoundButton
              icon={Check}
              label={t('wallExtras.spendYes')}
              data-ready
              onClick={() => action.run(() => spend(tap, jar))}
            />
          </div>
        )}
      </div>
      {isAsking && <ErrorNote text={action.error} />}
      {cheering && <Cheer onEnd={() => setCheering(false)} />}
    </div>
  );
}
