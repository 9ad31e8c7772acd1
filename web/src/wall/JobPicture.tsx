import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WallJob } from '../../../src/schema/wall.ts';
import { useChorePicture } from '../pictures/ChoreTile.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';

interface Props {
  job: Pick<WallJob, 'name' | 'picture'>;
  state?: WallJob['state'];
}

/** A job in small, for a list. */
export function JobPicture({ job, state }: Props): ReactNode {
  return (
    <span className="wall-picture" data-state={state}>
      <Picture emoji={useChorePicture(job)} />
      {state === 'done' && <Check className="wall-picture-mark" />}
      {state === 'waiting' && (
        <span className="wall-picture-mark">
          <Picture emoji={PICTURES.hourglass_not_done} />
        </span>
      )}
    </span>
  );
}
