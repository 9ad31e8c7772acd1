import type { ReactNode } from 'react';
import { useHousehold } from '../api/household.ts';
import { Picture } from '../pictures/Picture.tsx';
import { useAmountWords } from './useAmountWords.ts';

interface Props {
  amount: number;
  /** Whose they are, so that nothing shows for a member whose points are off. */
  member?: string;
  balance?: boolean;
  signed?: boolean;
}

/** Draws nothing where points are off. A chore worth nothing says nothing; a balance of 0 shows. */
export function Points({ amount, member, balance, signed }: Props): ReactNode {
  const words = useAmountWords();
  const { usesPoints } = useHousehold();
  if (!usesPoints(member) || (amount === 0 && !balance)) return null;
  return (
    <span className={balance ? 'points balance' : 'points'} role="img" aria-label={words.say(amount)}>
      <Picture emoji={words.picture} />
      <span key={amount}>{signed ? words.signed(amount) : words.figure(amount)}</span>
    </span>
  );
}
