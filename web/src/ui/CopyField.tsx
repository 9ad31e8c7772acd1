import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton } from './Button.tsx';
import { TextField } from './Field.tsx';

interface Props {
  label: string;
  hint?: string;
  value: string;
  /** For where copying is not the main thing to do: the button is an icon inside the field. */
  compact?: boolean;
}

export function CopyField({ label, hint, value, compact }: Props): ReactNode {
  const t = useTranslations('common');
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // On a plain-HTTP address only the old way exists.
      setCopied(document.execCommand('copy'));
    }
  }

  const icon = copied ? Check : Copy;
  return (
    <>
      <TextField
        ref={input}
        label={label}
        hint={hint}
        value={value}
        readOnly
        after={
          compact && (
            <IconButton icon={icon} label={copied ? t('copied') : t('copyThis', { what: label })} onClick={copy} />
          )
        }
        onFocus={(event) => event.target.select()}
      />
      {!compact && (
        <Button tone="primary" icon={icon} onClick={copy}>
          {t(copied ? 'copied' : 'copy')}
        </Button>
      )}
    </>
  );
}
