import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './Button.tsx';
import { Sheet, useSheets } from './Sheet.tsx';
import { useSheetAction } from './useSheetAction.ts';

interface Props {
  title: string;
  text: string;
  confirm: string;
  onConfirm(): Promise<unknown>;
}

/** Only for what cannot be undone. Everything else acts at once and offers Undo. */
export function ConfirmSheet({ title, text, confirm, onConfirm }: Props): ReactNode {
  const t = useTranslations('common');
  const { close } = useSheets();
  const action = useSheetAction();
  const footer = (
    <div className="pair">
      <Button onClick={close}>{t('cancel')}</Button>
      <Button tone="danger" aria-busy={action.busy} onClick={() => action.run(onConfirm)}>
        {confirm}
      </Button>
    </div>
  );
  return (
    <Sheet title={title} footer={footer} error={action.error}>
      <p className="soft">{text}</p>
    </Sheet>
  );
}
