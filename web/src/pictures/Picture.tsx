import { addressOf } from 'virtual:pictures';
import type { ReactNode } from 'react';
import { photoIn } from '../../../src/schema/photo-pictures.ts';
import { usePhotoAddress } from '../photos/usePhotoAddress.ts';
import { pictureKey } from './set.ts';
import './pictures.css';

/** An emoji or a photo, sized by the surrounding font size. It always stands beside a name, so screen readers pass over it. */
export function Picture({ emoji }: { emoji: string }): ReactNode {
  const photo = photoIn(emoji);
  if (photo !== undefined) return <PhotoPicture photo={photo} />;
  const key = pictureKey(emoji);
  if (key) return <img className="picture" src={addressOf(key)} alt="" draggable={false} />;
  return (
    <span className="picture picture-native" aria-hidden>
      {emoji}
    </span>
  );
}

function PhotoPicture({ photo }: { photo: string }): ReactNode {
  const addressOf = usePhotoAddress();
  return <img className="picture picture-photo" src={addressOf(photo, 'small')} alt="" draggable={false} />;
}
