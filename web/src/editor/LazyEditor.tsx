import { type ComponentProps, type ReactNode, Suspense, useEffect } from 'react';
import { lazyScreen } from '../shell/lazyScreen.tsx';
import { focusSheet } from '../ui/Sheet.tsx';

const Editor = lazyScreen(async () => (await import('./EditorSheet.tsx')).EditorSheet);

/** The editor, fetched when it is first opened to keep the first screen small. */
export function EditorSheet(props: ComponentProps<typeof Editor>): ReactNode {
  return (
    <Suspense>
      <Editor {...props} />
      <FocusOnceLoaded />
    </Suspense>
  );
}

function FocusOnceLoaded(): ReactNode {
  useEffect(focusSheet, []);
  return null;
}
