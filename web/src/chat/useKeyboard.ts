import { useEffect, useState } from 'react';

interface Keyboard {
  /** How much of the page's foot the keyboard lies over. Android shrinks the page instead, so there it is 0. */
  covered: number;
  /** The height that is left. */
  visible: number;
}

function measure(): Keyboard {
  const view = window.visualViewport;
  // Zooming in shrinks the view too, with no keyboard.
  if (!view || view.scale > 1) return { covered: 0, visible: window.innerHeight };
  return { covered: Math.max(0, Math.round(window.innerHeight - view.height - view.offsetTop)), visible: view.height };
}

export function useKeyboard(): Keyboard {
  const [keyboard, setKeyboard] = useState(measure);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ['resize', 'scroll']) {
      window.visualViewport?.addEventListener(event, () => setKeyboard(measure()), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return keyboard;
}
