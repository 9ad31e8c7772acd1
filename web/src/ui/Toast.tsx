import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useAction } from '../api/useAction.ts';

export type Undo = () => Promise<unknown>;
type ShowToast = (text: string, undo?: Undo) => void;

const ToastContext = createContext<ShowToast | null>(null);
const WITH_UNDO_MS = 8000;
const PLAIN_MS = 5000;

export function useToast(): ShowToast {
  const toast = use(ToastContext);
  if (!toast) throw new Error('useToast needs a ToastHost.');
  return toast;
}

export function ToastHost({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('common');
  const [toast, setToast] = useState<{ text: string; undo?: Undo }>();
  const [show] = useState<ShowToast>(() => (text: string, undo?: Undo) => setToast({ text, undo }));
  const undoing = useAction(show);

  useEffect(() => {
    if (!toast) return undefined;
    const timer = window.setTimeout(() => setToast(undefined), toast.undo ? WITH_UNDO_MS : PLAIN_MS);
    return () => window.clearTimeout(timer);
  }, [toast]);

  async function undo(): Promise<void> {
    setToast(undefined);
    await toast?.undo?.();
    show(t('undone'));
  }

  return (
    <ToastContext value={show}>
      {children}
      <div className="toasts" role="status">
        {toast && (
          <div className="toast" key={toast.text}>
            <span className="grow clamp">{toast.text}</span>
            {toast.undo && (
              <button type="button" onClick={() => undoing.run(undo)}>
                {t('undo')}
              </button>
            )}
          </div>
        )}
      </div>
    </ToastContext>
  );
}
