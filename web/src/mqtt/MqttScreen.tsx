import type { ReactNode } from 'react';

export function MqttScreen(): ReactNode {
  return null;
}
