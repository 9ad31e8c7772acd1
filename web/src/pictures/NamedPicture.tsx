import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { OwnPhoto } from '../photos/OwnPhoto.tsx';
import { Picture } from './Picture.tsx';
import { PicturePicker } from './PicturePicker.tsx';
import type { PickableKey } from './set.ts';

interface Props {
  name: string;
  example: string;
  /** Puts the cursor in the name as the sheet opens. */
  focused?: boolean;
  picture: string;
  pictures: Partial<Record<PickableKey, string>>;
  onChange(changes: { name: string } | { picture: string }): void;
  /** Makes way for the pictures while one is being picked. */
  children?: ReactNode;
}

/** A name beside its picture, which opens to the others. */
export function NamedPicture({ name, example, focused, picture, pictures, onChange, children }: Props): ReactNode {
  const t = useTranslations('editor.what');
  const [picking, setPicking] = useState(false);

  function pick(emoji: string): void {
    onChange({ picture: emoji });
    setPicking(false);
  }

  return (
    <>
      <div className="named-picture">
        <button
          type="button"
          aria-label={t('changePicture')}
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          <span className="tile">
            <Picture emoji={picture} />
          </span>
        </button>
        <input
          required
          maxLength={LONGEST_NAME}
          autoComplete="off"
          data-autofocus={focused || undefined}
          aria-label={t('name')}
          placeholder={example}
          value={name}
          onChange={(event) => onChange({ name: event.target.value })}
        />
      </div>
      {picking && <OwnPhoto onChange={pick} />}
      {picking ? <PicturePicker pictures={pictures} value={picture} onChange={pick} /> : children}
    </>
  );
}
