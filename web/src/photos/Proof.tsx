import { ImageOff } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslations } from 'use-intl';
import { lazyScreen } from '../shell/lazyScreen.tsx';
import { usePhotoAddress } from './usePhotoAddress.ts';
import './proof.css';

const Viewer = lazyScreen(async () => (await import('./Viewer.tsx')).Viewer);

interface Props {
  photo: string;
  /** The chore's. */
  name: string;
  wide?: boolean;
  deletable?: boolean;
}

/** The photo that came with a claim. A tap shows it in full. */
export function Proof({ photo, name, wide = false, deletable }: Props): ReactNode {
  const t = useTranslations('photos');
  const addressOf = usePhotoAddress();
  const [open, setOpen] = useState(false);
  const [missing, setMissing] = useState<string>();
  // A thumbnail that did not load stays as a sign, so that an approver still knows that there is a photo.
  if (missing === photo && wide) return null;
  return (
    <>
      <button type="button" className="proof" data-wide={wide} onClick={() => setOpen(true)}>
        {missing === photo ? (
          <ImageOff role="img" aria-hidden={false} aria-label={t('of', { name })} />
        ) : (
          <img
            src={addressOf(photo, wide ? 'full' : 'small')}
            alt={t('of', { name })}
            loading="lazy"
            onError={() => setMissing(photo)}
          />
        )}
      </button>
      <Suspense>
        {open && <Viewer photo={photo} name={name} deletable={deletable} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
