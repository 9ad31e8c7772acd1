import { type ReactNode, Suspense } from 'react';
import type { CallSettings } from '../../../../src/schema/home/calls.ts';
import { lazyScreen } from '../../shell/lazyScreen.tsx';
import { useHasHome } from '../useHome.ts';

export interface CallProps {
  /** What carries the call. */
  of: 'chore' | 'reward';
  call: CallSettings | null;
  onChange(call: CallSettings | null): void;
}

const CallEditor = lazyScreen(async () => (await import('./CallEditor.tsx')).CallEditor);

/** A row for an editor's folded rows. It is absent without Home Assistant, unless there is a call to take away. */
export function CallFold(props: CallProps): ReactNode {
  if (!useHasHome() && props.call === null) return null;
  return (
    <Suspense>
      <CallEditor {...props} />
    </Suspense>
  );
}
