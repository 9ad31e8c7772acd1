import { dequal } from 'dequal';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberChannelsView } from '../../../src/schema/channel-views.ts';
import type { Channel, MessageSettings } from '../../../src/schema/settings.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { CHANNELS, isReachable } from '../api/useChannels.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { NumberField } from '../ui/Field.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useToast } from '../ui/Toast.tsx';
import { Kinds } from './Kinds.tsx';
import { MorningSummary, QuietHours, WeeklyReport } from './Times.tsx';
import './messages.css';

interface Props {
  member: MemberView;
  saved: MessageSettings;
  /** Unknown to an approver who is no admin. */
  links: MemberChannelsView | undefined;
}

export function MessagesForm({ member, saved, links }: Props): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const toast = useToast();
  const action = useAction();
  const [changes, setChanges] = useState<Partial<MessageSettings>>({});
  const settings = { ...saved, ...changes };
  const set = (more: Partial<MessageSettings>): void => setChanges({ ...changes, ...more });

  const offered = CHANNELS.filter((channel) => channel === saved.channel || !links || links[channel].set_up);
  const channels = offered.map((value) => {
    const unlinked = links !== undefined && !isReachable(links, value);
    return {
      value,
      label: t(`channels.names.${value}`),
      hint: unlinked ? t('messages.notLinked') : undefined,
      disabled: unlinked && value !== saved.channel,
    };
  });

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    let done = false;
    await action.run(async () => {
      await api('set_messages', { ...changes, member: member.id });
      toast(t('toasts.saved'));
      done = true;
    });
    // Not before the saved settings have been read again, or the old ones would flash up.
    if (done) setChanges((since) => (since === changes ? {} : since));
  }

  return (
    <form className="stack" onSubmit={save}>
      <div className="card rows">
        <div className="padded stack">
          {channels.length > 0 && (
            <Choice<Channel>
              label={t('messages.channel')}
              options={[{ value: 'app', label: t('messages.appOnly') }, ...channels]}
              value={settings.channel}
              onChange={(channel) => set({ channel })}
            />
          )}
          <NumberField
            label={t('messages.interruptions')}
            hint={t('messages.interruptionsHint')}
            step={1}
            max={1000}
            value={settings.interruptions_per_day}
            onChange={(interruptions_per_day) => set({ interruptions_per_day })}
          />
        </div>
        <QuietHours settings={settings} set={set} />
        <MorningSummary settings={settings} set={set} />
        <WeeklyReport settings={settings} set={set} />
        <Kinds member={member} settings={settings} set={set} />
      </div>
      {!dequal(settings, saved) && (
        <div className="unsaved stack">
          <ErrorNote text={action.error} />
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t('common.save')}
          </Button>
        </div>
      )}
    </form>
  );
}
