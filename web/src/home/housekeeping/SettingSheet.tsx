import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { PictureKey } from '../../pictures/set.ts';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { type Undo, useToast } from '../../ui/Toast.tsx';
import { useSheetAction } from '../../ui/useSheetAction.ts';
import { Tile } from '../Tile.tsx';

export interface Removal {
  name: string;
  run(): Promise<unknown>;
  undo: Undo;
}

interface Props {
  title: string;
  subtitle?: string;
  picture: PictureKey;
  about?: string;
  /** False while something that it cannot do without is still to be chosen. */
  ready?: boolean;
  onSave(): Promise<unknown>;
  removal?: Removal;
  children: ReactNode;
}

/** The form around one of the home's settings. */
export function SettingSheet(props: Props): ReactNode {
  const { title, subtitle, picture, about, ready = true, onSave, removal, children } = props;
  const t = useTranslations();
  const toast = useToast();
  const action = useSheetAction();
  const remove = ({ name, run, undo }: Removal): Promise<void> =>
    action.run(() => run().then(() => toast(t('home.removed', { name }), undo)));
  return (
    <Sheet
      title={title}
      subtitle={subtitle}
      figure={<Tile picture={picture} />}
      error={action.error}
      onSubmit={() => action.run(() => onSave().then(() => toast(t('toasts.saved'))))}
      footer={
        <Button type="submit" tone="primary" disabled={!ready} aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      {about && <p className="hint">{about}</p>}
      {children}
      {removal && (
        <Button tone="danger" icon={Trash2} onClick={() => remove(removal)}>
          {t('home.remove')}
        </Button>
      )}
    </Sheet>
  );
}
