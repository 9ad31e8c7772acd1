import { useMessages } from 'use-intl';
import { suggestRewardPicture } from '../pictures/suggest.ts';

/** A reward's own picture, or the one that its name suggests. */
export function useRewardPicture(): (reward: { name: string; picture?: string | null }) => string {
  const { rewardWords } = useMessages();
  return ({ name, picture }) => picture ?? suggestRewardPicture(name, rewardWords);
}
