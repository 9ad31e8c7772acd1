import { type ReactNode, useMemo } from 'react';
import { useMessages } from 'use-intl';
import { Face, type Looks } from './Face.tsx';
import { Picture } from './Picture.tsx';
import { suggestPicture } from './suggest.ts';

interface Pictured {
  name: string;
  picture?: string | null;
}

/** The chore's own picture, or the one that its name suggests. */
export function useChorePicture({ name, picture }: Pictured): string {
  const { pictureWords } = useMessages();
  return useMemo(() => picture ?? suggestPicture(name, pictureWords), [name, picture, pictureWords]);
}

export function ChoreTile({ chore, member }: { chore: Pictured; member?: Looks }): ReactNode {
  return (
    <span className="tile" data-colour={member?.colour}>
      <Picture emoji={useChorePicture(chore)} />
      {member && <Face member={member} size="small" />}
    </span>
  );
}
