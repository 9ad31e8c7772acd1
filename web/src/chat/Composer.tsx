import { ArrowUp } from 'lucide-react';
import type { FormEvent, ReactNode, Ref } from 'react';
import { useTranslations } from 'use-intl';
import type { CHAT_LIMITS } from '../../../src/schema/chat.ts';
import { IconButton } from '../ui/Button.tsx';

const LONGEST: (typeof CHAT_LIMITS)['text'] = 2000;

interface Props {
  ref: Ref<HTMLInputElement>;
  value: string;
  busy: boolean;
  /** Pixels of the page's foot that are under the keyboard. */
  keyboard: number;
  onChange(value: string): void;
  onSend(text: string): void;
}

export function Composer({ ref, value, busy, keyboard, onChange, onSend }: Props): ReactNode {
  const t = useTranslations('chat');
  const text = value.trim();

  function send(event: FormEvent): void {
    event.preventDefault();
    if (text) onSend(text);
  }

  return (
    <>
      <div style={{ height: keyboard }} />
      <form className="composer" style={{ insetBlockEnd: `max(var(--tabs),${keyboard}px)` }} onSubmit={send}>
        <input
          ref={ref}
          aria-label={t('message')}
          placeholder={t('message')}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={LONGEST}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
        <IconButton
          type="submit"
          icon={ArrowUp}
          label={t('send')}
          aria-disabled={busy || !text}
          // Taking the focus would put the keyboard away after every message.
          onMouseDown={(event) => event.preventDefault()}
        />
      </form>
    </>
  );
}
