import { useEffect, useEffectEvent } from 'react';
import { isChoosingPhoto } from '../photos/camera.ts';

const IDLE_MS = 30_000;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'input'];

export function useIdle(onIdle: () => void): void {
  const idle = useEffectEvent(onIdle);
  useEffect(() => {
    let timer: number | undefined;
    function restart(): void {
      window.clearTimeout(timer);
      timer = window.setTimeout(() => (isChoosingPhoto() ? restart() : idle()), IDLE_MS);
    }
    restart();
    for (const sign of SIGNS_OF_LIFE) window.addEventListener(sign, restart, true);
    return () => {
      window.clearTimeout(timer);
      for (const sign of SIGNS_OF_LIFE) window.removeEventListener(sign, restart, true);
    };
  }, []);
}
