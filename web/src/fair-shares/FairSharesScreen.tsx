import type { ReactNode } from 'react';

export function FairSharesScreen(): ReactNode {
  return null;
}
