// The server never gives a device's address back, so the browser keeps the id under which it was added.
const keyFor = (member: string): string => `pitchin.device.${member}`;

export function thisDevice(member: string): string | undefined {
  return localStorage.getItem(keyFor(member)) ?? undefined;
}

export function rememberThisDevice(member: string, device: string): void {
  localStorage.setItem(keyFor(member), device);
}

/** Ends the subscription and clears what it showed. Whatever the server still holds, nothing more can arrive. */
export async function forgetThisDevice(member: string): Promise<void> {
  localStorage.removeItem(keyFor(member));
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const notification of (await registration?.getNotifications()) ?? []) notification.close();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
