import { X } from 'lucide-react';
import { createContext, Fragment, type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from './Button.tsx';
import { ErrorNote } from './Notices.tsx';

interface Sheets {
  /** Replaces the sheet that is showing: they never pile up. */
  show(sheet: ReactNode): void;
  close(): void;
}

const SheetContext = createContext<Sheets | null>(null);
const TITLE_ID = 'sheet-title';

export function useSheets(): Sheets {
  const sheets = use(SheetContext);
  if (!sheets) throw new Error('useSheets needs a SheetHost.');
  return sheets;
}

export function focusSheet(): void {
  (document.querySelector<HTMLElement>('.sheet [data-autofocus]') ?? document.getElementById(TITLE_ID))?.focus();
}

export function SheetHost({ children }: { children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [shown, setShown] = useState<{ sheet: ReactNode; serial: number }>({ sheet: null, serial: 0 });
  const sheets = useMemo<Sheets>(
    () => ({
      show: (sheet) => setShown(({ serial }) => ({ sheet, serial: serial + 1 })),
      close: () => setShown(({ serial }) => ({ sheet: null, serial })),
    }),
    [],
  );

  useEffect(() => {
    const element = dialog.current;
    if (!shown.sheet) return element?.close();
    if (!element?.open) element?.showModal();
    focusSheet();
  }, [shown]);

  useEffect(() => {
    const element = dialog.current;
    // A stray tap beside a form must not throw away what was typed.
    const closeFromBackdrop = (event: MouseEvent): void => {
      if (event.target === element && !element?.querySelector('form')) sheets.close();
    };
    element?.addEventListener('click', closeFromBackdrop);
    window.addEventListener('hashchange', sheets.close);
    return () => {
      element?.removeEventListener('click', closeFromBackdrop);
      window.removeEventListener('hashchange', sheets.close);
    };
  }, [sheets]);

  return (
    <SheetContext value={sheets}>
      {children}
      <dialog
        ref={dialog}
        className="sheet"
        aria-labelledby={TITLE_ID}
        onClose={(event) => event.currentTarget.open || sheets.close()}
      >
        <Fragment key={shown.serial}>{shown.sheet}</Fragment>
        <div className="toasts" aria-live="polite" />
      </dialog>
    </SheetContext>
  );
}

interface SheetProps {
  title: string;
  subtitle?: ReactNode;
  figure?: ReactNode;
  footer?: ReactNode;
  error?: string;
  /** Makes the sheet a form. */
  onSubmit?(): void;
  children?: ReactNode;
}

export function Sheet({ title, subtitle, figure, footer, error, onSubmit, children }: SheetProps): ReactNode {
  const t = useTranslations('common');
  const { close } = useSheets();
  const parts = (
    <>
      <header className="sheet-head">
        {figure}
        <div className="grow">
          <h2 id={TITLE_ID} tabIndex={-1}>
            {title}
          </h2>
          {subtitle && <p className="meta">{subtitle}</p>}
        </div>
        <IconButton icon={X} label={t('close')} onClick={close} />
      </header>
      <div className="sheet-body">{children}</div>
      {(footer || error) && (
        <footer className="sheet-foot">
          <ErrorNote text={error} />
          {footer}
        </footer>
      )}
    </>
  );
  if (!onSubmit) return <div className="sheet-frame">{parts}</div>;
  return (
    <form
      className="sheet-frame"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {parts}
    </form>
  );
}

/** Stands in for a sheet whose subject someone else has just removed. */
export function Gone(): ReactNode {
  const { close } = useSheets();
  useEffect(close, [close]);
  return null;
}
