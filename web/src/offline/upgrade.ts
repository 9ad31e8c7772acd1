/** Built files are named after their contents, and the first one names all the others. */
function buildOf(page: Document): string | undefined {
  return page.querySelector('script[type="module"][src]')?.getAttribute('src') ?? undefined;
}

/** Whether the server has another app than this page's. Fails if the server is out of reach. */
export async function isOutdated(): Promise<boolean> {
  // The folder, since the service worker answers for `index.html` with its own copy.
  const response = await fetch('./', { cache: 'no-store' });
  const served = response.ok ? buildOf(new DOMParser().parseFromString(await response.text(), 'text/html')) : undefined;
  return served !== undefined && served !== buildOf(document);
}

/** A newer server's answer may leave this page blank, and an installed app has no button to reload it. */
export function recoverFromCrash(error: unknown): void {
  reportError(error);
  const reloadIf = (wanted: (outdated: boolean) => boolean): void =>
    void isOutdated().then(
      (outdated) => wanted(outdated) && window.location.reload(),
      () => {},
    );
  reloadIf((outdated) => outdated);
  // The same app might only fail again, so it waits to be reopened.
  document.addEventListener('visibilitychange', () => reloadIf(() => !document.hidden));
}

/** An installed app stays open for weeks. It takes a newer version at the next change of screen, which loses nothing. */
export function followUpgrades(mayReload: () => boolean): () => void {
  let outdated = false;
  async function check(): Promise<void> {
    if (!document.hidden) outdated = await isOutdated().catch(() => false);
  }
  document.addEventListener('visibilitychange', check);
  window.addEventListener('hashchange', () => outdated && mayReload() && window.location.reload());
  return () => void check();
}
