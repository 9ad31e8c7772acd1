import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import { useHousehold } from '../api/household.ts';
import { ChannelTile } from '../reach/ChannelHead.tsx';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';

interface Props {
  channel: OutsideChannel;
  isSetUp: boolean;
  onSave(): Promise<unknown>;
  children: ReactNode;
}

/** The form around a channel's own fields. */
export function SetUpSheet({ channel, isSetUp, onSave, children }: Props): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const named = { channel: t(`channels.names.${channel}`) };
  const confirmRemoval = (
    <ConfirmSheet
      title={t('channels.removeTitle', named)}
      text={t('channels.removeText')}
      confirm={t('channels.removeConfirm')}
      onConfirm={() => api('remove_channel', { channel }).then(() => toast(t('channels.removed', named)))}
    />
  );
  return (
    <Sheet
      title={isSetUp ? named.channel : t('channels.setUpTitle', named)}
      figure={<ChannelTile channel={channel} />}
      error={action.error}
      onSubmit={() => action.run(() => onSave().then(() => toast(t('toasts.saved'))))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      {children}
      {isSetUp && (
        <Button tone="danger" icon={Trash2} onClick={() => show(confirmRemoval)}>
          {t('channels.remove')}
        </Button>
      )}
    </Sheet>
  );
}
