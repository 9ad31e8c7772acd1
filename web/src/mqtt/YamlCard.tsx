import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { download } from '../household/download.ts';
import { Button } from '../ui/Button.tsx';
import { Fold } from '../ui/Fold.tsx';
import { useToast } from '../ui/Toast.tsx';

/** On a plain-HTTP address, as most homes have, only the old way exists. */
function copyTheOldWay(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  // Safari copies nothing unless something is selected.
  if (document.activeElement) window.getSelection()?.selectAllChildren(document.activeElement);
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  window.getSelection()?.removeAllRanges();
  return copied;
}

interface Props {
  name: string;
  title: string;
  hint: string;
  yaml: string;
}

export function YamlCard({ name, title, hint, yaml }: Props): ReactNode {
  const t = useTranslations();
  const toast = useToast();

  async function copy(): Promise<void> {
    let copied = true;
    try {
      await navigator.clipboard.writeText(yaml);
    } catch {
      copied = copyTheOldWay(yaml);
    }
    toast(t(copied ? 'common.copied' : 'mqtt.examples.notCopied'));
  }

  return (
    <article className="card padded stack" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p className="hint">{hint}</p>
      </div>
      <div className="pair">
        <Button icon={Copy} onClick={copy}>
          {t('mqtt.examples.copy')}
        </Button>
        <Button icon={Download} onClick={() => download(`pitchin-${name}.yaml`, yaml, 'application/yaml')}>
          {t('mqtt.examples.download')}
        </Button>
      </div>
      <Fold label={t('mqtt.examples.show')}>
        <textarea className="yaml" aria-label={title} readOnly rows={12} wrap="off" value={yaml} />
      </Fold>
    </article>
  );
}
