import type { ReactNode } from 'react';

export function GoalsScreen(): ReactNode {
  return null;
}
