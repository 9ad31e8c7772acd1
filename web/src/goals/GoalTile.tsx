import type { ReactNode } from 'react';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';

export function goalPicture({ picture }: { picture?: string | null }): string {
  return picture ?? PICTURES.trophy;
}

export function GoalTile({ goal }: { goal: { picture?: string | null } }): ReactNode {
  return (
    <span className="tile">
      <Picture emoji={goalPicture(goal)} />
    </span>
  );
}
