import type { ReactNode } from 'react';

export function Celebration(): ReactNode {
  return null;
}
