import { useQuery } from '@tanstack/react-query';
import type { ProviderView } from '../../../src/schema/sign-on.ts';
import { api } from '../api/client.ts';

export type Provider = NonNullable<ProviderView['provider']>;

const CAME_FROM = 'pitchin.sign-on';

export function useProvider(): Provider | undefined {
  return useQuery({ queryKey: ['provider'], queryFn: () => api('get_provider', {}) }).data?.provider ?? undefined;
}

/** The provider sends people back to the public address alone, so from any other one they go there first. */
export async function visitProvider({ address }: Provider, start: () => Promise<{ url: string }>): Promise<void> {
  const { origin, hash } = window.location;
  if (new URL(address).origin !== origin || window.top !== window) {
    window.open(`${address}/${hash}`, '_top');
    return;
  }
  const { url } = await start();
  sessionStorage.setItem(CAME_FROM, hash);
  window.location.assign(url);
}

export function isBackFromProvider(): boolean {
  return new URLSearchParams(window.location.search).has('state');
}

/** Reloads the app where the visit began, without the provider's answer in its address. */
export function resume(signedIn: boolean): void {
  const hash = sessionStorage.getItem(CAME_FROM) ?? '';
  const isSpent = signedIn && hash.startsWith('#/link/');
  // It may hold a link's secret.
  sessionStorage.removeItem(CAME_FROM);
  const { origin, pathname } = window.location;
  window.location.replace(origin + pathname + (isSpent ? '' : hash));
}
