import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import './importing.css';

/** Takes a file that is chosen, or dropped anywhere on the page. Any name will do: Home Assistant's have no ending. */
export function FileDrop({ label, onFile }: { label: string; onFile(file: File): void }): ReactNode {
  const t = useTranslations('importing');
  const [over, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Or the browser would open the file in place of the app.
      event.preventDefault();
      setOver(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onFile(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, { signal: listening.signal });
    return (): void => listening.abort();
  }, [onFile]);

  return (
    <label className="file-drop" data-over={over}>
      <FileUp />
      <span className="grow">
        <span className="row-title">{label}</span>
        <span className="hint">{t('formats')}</span>
      </span>
      <input
        type="file"
        className="unseen"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </label>
  );
}
