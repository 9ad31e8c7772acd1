import type { ReactNode } from 'react';
import logo from '../ui/logo.svg';
import { ErrorNote } from '../ui/Notices.tsx';
import './doorstep.css';

interface Props {
  title: string;
  text: string;
  /** Takes the logo's place. */
  top?: ReactNode;
  error?: string;
  footer?: ReactNode;
  onSubmit?(): void;
  children: ReactNode;
}

/** The frame of every screen before signing in. */
export function Doorstep({ title, text, top, error, footer, onSubmit, children }: Props): ReactNode {
  return (
    <main className="doorstep">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        {top ?? <img className="doorstep-logo" src={logo} alt="" />}
        <header>
          <h1>{title}</h1>
          <p className="soft">{text}</p>
        </header>
        {children}
        <ErrorNote text={error} />
        {footer}
      </form>
    </main>
  );
}
