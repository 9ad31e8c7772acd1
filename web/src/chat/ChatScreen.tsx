import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChatMessage } from '../../../src/schema/chat.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Mailroom } from '../inbox/Mailroom.tsx';
import { ErrorNote, Unloaded } from '../ui/Notices.tsx';
import { Composer } from './Composer.tsx';
import { Examples } from './Examples.tsx';
import { Transcript } from './Transcript.tsx';
import { useKeyboard } from './useKeyboard.ts';
import './chat.css';

export function ChatScreen(): ReactNode {
  const t = useTranslations('chat');
  const { api, settings } = useHousehold();
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  const [sending, setSending] = useState<{ said: string; after: number }>();
  const chat = useQuery({ queryKey: [settings.id, 'chat'], queryFn: () => api('get_chat', {}) });
  const turns = chat.data?.turns;
  const last = turns?.at(-1)?.number ?? -1;
  const unanswered = action.busy && sending?.after === last ? sending.said : undefined;
  const keyboard = useKeyboard();

  // Each of these can move the newest line out of sight.
  useEffect(() => {
    if (last >= 0 || unanswered) window.scrollTo(0, document.documentElement.scrollHeight);
  }, [last, unanswered, action.error, keyboard.visible]);

  async function say(message: ChatMessage, said: string): Promise<void> {
    setSending({ said, after: last });
    if ('text' in message) setDraft('');
    try {
      await api('say', message);
    } catch (error) {
      // What was typed comes back, to be sent again.
      if ('text' in message) setDraft((typedSince) => typedSince || said);
      throw error;
    }
  }

  function suggest(example: string): void {
    setDraft(example);
    input.current?.focus();
  }

  return (
    <Mailroom side="chat">
      {!turns && <Unloaded query={chat} />}
      {turns?.length === 0 && !unanswered && <Examples onPick={suggest} />}
      <div role="log" aria-label={t('transcript')}>
        <Transcript
          turns={turns ?? []}
          unanswered={unanswered}
          onTap={({ id, label }) => action.run(() => say({ button: id }, label))}
        />
      </div>
      <ErrorNote text={action.error} />
      <Composer
        ref={input}
        value={draft}
        busy={action.busy}
        keyboard={keyboard.covered}
        onChange={setDraft}
        onSend={(text) => action.run(() => say({ text }, text))}
      />
    </Mailroom>
  );
}
