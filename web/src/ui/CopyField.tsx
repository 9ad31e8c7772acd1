import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './Button.tsx';
import { TextField } from './Field.tsx';

export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }): ReactNode {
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

  return (
    <>
      <TextField
        ref={input}
        label={label}
        hint={hint}
        value={value}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <Button tone="primary" icon={copied ? Check : Copy} onClick={copy}>
        {t(copied ? 'copied' : 'copy')}
      </Button>
    </>
  );
}
