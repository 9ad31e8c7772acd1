import { createContext, type ReactNode, use, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslations } from 'use-intl';
import { useAction } from '../api/useAction.ts';

export type Undo = () => Promise<unknown>;
type ShowToast = (text: string, undo?: Undo) => void;

interface Shown {
  text: string;
  undo?: Undo;
  serial: number;
  /** An open sheet's own place for it, since nothing behind a sheet can be reached or is read aloud. */
  inSheet: Element | null;
}

const ToastContext = createContext<ShowToast | null>(null);
const WITH_UNDO_MS = 8000;
const PLAIN_MS = 5000;
let serials = 0;

export function useToast(): ShowToast {
  const toast = use(ToastContext);
  if (!toast) throw new Error('useToast needs a ToastHost.');
  return toast;
}

export function ToastHost({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState<Shown>();
  const [show] = useState<ShowToast>(() => (text: string, undo?: Undo) => {
    serials += 1;
    setShown({ text, undo, serial: serials, inSheet: document.querySelector('dialog[open] > .toasts') });
  });
  const t = useTranslations('common');

  useEffect(() => {
    const leaveSheet = (): void => setShown((before) => (before?.inSheet ? { ...before, inSheet: null } : before));
    document.addEventListener('close', leaveSheet, true);
    return () => document.removeEventListener('close', leaveSheet, true);
  }, []);

  async function undo(): Promise<void> {
    setShown(undefined);
    await shown?.undo?.();
    show(t('undone'));
  }

  const toast = shown && <Toast key={shown.serial} shown={shown} undo={undo} onOver={() => setShown(undefined)} />;
  return (
    <ToastContext value={show}>
      {children}
      <div className="toasts" role="status">
        {shown?.inSheet ? createPortal(toast, shown.inSheet) : toast}
      </div>
    </ToastContext>
  );
}

function Toast({ shown, undo, onOver }: { shown: Shown; undo: Undo; onOver(): void }): ReactNode {
  const t = useTranslations('common');
  // Its own, so that an earlier toast's slow Undo does not swallow this one.
  const undoing = useAction(useToast());
  const onUndo = (): void => void undoing.run(undo);
  const [isFocused, setFocused] = useState(false);
  const canUndo = shown.undo !== undefined;

  const end = useEffectEvent(onOver);
  useEffect(() => {
    if (isFocused) return undefined;
    const timer = window.setTimeout(() => end(), canUndo ? WITH_UNDO_MS : PLAIN_MS);
    return () => window.clearTimeout(timer);
  }, [isFocused, canUndo]);

  // The button is last on the page, which may be more presses of Tab away than its seconds allow.
  const undoByKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = event.key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    const isCovered = !shown.inSheet && document.querySelector('dialog[open]');
    if (!canUndo || !isShortcut || isCovered || document.activeElement?.matches(':read-write')) return;
    event.preventDefault();
    onUndo();
  });
  useLayoutEffect(() => {
    window.addEventListener('keydown', undoByKey);
    return () => window.removeEventListener('keydown', undoByKey);
  }, []);

  return (
    <div className="toast">
      <span className="grow clamp">{shown.text}</span>
      {canUndo && (
        <button
          type="button"
          aria-keyshortcuts="Control+Z Meta+Z"
          onClick={onUndo}
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
        >
          {t('undo')}
        </button>
      )}
    </div>
  );
}
