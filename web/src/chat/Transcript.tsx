import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ChatButton, ChatTurn } from '../../../src/schema/chat.ts';
import { useTimeWords } from '../time/useTimeWords.ts';

/** After a silence this long, the time is shown again. */
const PAUSE_MS = 15 * 60_000;

interface Props {
  turns: ChatTurn[];
  /** What has been sent, and has no reply yet. */
  unanswered: string | undefined;
  onTap(button: ChatButton): void;
}

export function Transcript({ turns, unanswered, onTap }: Props): ReactNode {
  const t = useTranslations();
  const words = useTimeWords();

  function stamp(at: string): string {
    const local = words.local(at);
    return t('time.dayAt', { near: 'other', day: words.day(local), time: words.clock(local) });
  }

  return (
    <ol className="transcript">
      {turns.map(({ number, at, said, reply }, index) => {
        const before = turns[index - 1];
        return (
          <li key={number}>
            {(!before || Date.parse(at) - Date.parse(before.at) > PAUSE_MS) && (
              <time className="hint centred" dateTime={at}>
                {stamp(at)}
              </time>
            )}
            <Bubble from="you" text={said} />
            <Bubble from="pitchin" text={reply.text} />
            {reply.buttons.length > 0 && !unanswered && (
              <div className="chips">
                {reply.buttons.map((button) => (
                  <button key={button.id} type="button" className="chip" onClick={() => onTap(button)}>
                    {button.label}
                  </button>
                ))}
              </div>
            )}
          </li>
        );
      })}
      {unanswered && (
        <li aria-busy>
          <Bubble from="you" text={unanswered} />
        </li>
      )}
    </ol>
  );
}

function Bubble({ from, text }: { from: 'you' | 'pitchin'; text: string }): ReactNode {
  const t = useTranslations('chat');
  return (
    <p className="bubble prose" data-from={from} dir="auto">
      <span className="unseen">{t(from)}</span>
      {text}
    </p>
  );
}
