import { Camera } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { choosePhoto, shrink } from './camera.ts';
import { uploadPhoto } from './upload.ts';

/** Offers a photo in place of a drawn picture. */
export function OwnPhoto({ onChange }: { onChange(picture: string): void }): ReactNode {
  const t = useTranslations('photos');
  const { settings } = useHousehold();
  const action = useAction();
  const [unreadable, setUnreadable] = useState(false);
  const [uploaded, setUploaded] = useState<string>();
  // The form may have changed during the upload, so it is told through its latest handler.
  const tell = useEffectEvent(onChange);
  useEffect(() => {
    if (uploaded) tell(uploaded);
  }, [uploaded]);

  async function take(file: File): Promise<void> {
    const shot = await shrink(file);
    setUnreadable(!shot);
    if (shot) setUploaded((await uploadPhoto({ household: settings.id }, shot)).picture);
  }

  return (
    <>
      <Button
        icon={Camera}
        aria-busy={action.busy}
        onClick={() => choosePhoto('files', (file) => action.run(() => take(file)))}
      >
        {t('usePhoto')}
      </Button>
      <ErrorNote text={unreadable ? t('unreadable') : action.error} />
    </>
  );
}
