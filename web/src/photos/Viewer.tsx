import { Trash2, X } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { HouseholdContext } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { usePhotoAddress } from './usePhotoAddress.ts';
import './photos.css';

interface Props {
  photo: string;
  name: string;
  deletable?: boolean;
  onClose(): void;
}

/** A dialog of its own, so that the sheet it was opened from is still there afterwards. */
export function Viewer({ photo, name, deletable, onClose }: Props): ReactNode {
  const t = useTranslations();
  const api = use(HouseholdContext)?.api;
  const addressOf = usePhotoAddress();
  const action = useAction();
  const dialog = useRef<HTMLDialogElement>(null);
  const [asking, setAsking] = useState(false);
  useEffect(() => dialog.current?.showModal(), []);

  const title = t('photos.of', { name });
  return (
    <dialog
      ref={dialog}
      className="photo-viewer"
      aria-label={title}
      onClose={onClose}
      // On the wall, Escape would also lead back to the board.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 className="grow one-line">{name}</h2>
        <IconButton icon={X} label={t('common.close')} onClick={() => dialog.current?.close()} />
      </header>
      <img src={addressOf(photo, 'full')} alt={title} />
      {deletable && api && (
        <footer>
          <ErrorNote text={action.error} />
          <Button
            tone={asking ? 'danger' : 'quiet'}
            icon={Trash2}
            onClick={() => (asking ? action.run(() => api('delete_photo', { photo })) : setAsking(true))}
          >
            {t(asking ? 'photos.deleteForGood' : 'photos.delete')}
          </Button>
        </footer>
      )}
    </dialog>
  );
}
