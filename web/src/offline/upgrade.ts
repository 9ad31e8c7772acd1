/** Built files are named after their contents, and the first one names all the others. */
function buildOf(page: Document): string | undefined {
  return page.querySelector('script[type="module"][src]')?.getAttribute('src') ?? undefined;
}

/** Whether the server has another app than this page's. Fails if the server is out of reach. */
export async function isOutdated(): Promise<boolean> {
  const response = await fetch(window.location.pathname, { cache: 'no-store' });
  const served = response.ok ? buildOf(new DOMParser().parseFromString(await response.text(), 'text/html')) : undefined;
  return served !== undefined && served !== buildOf(document);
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
