// Only a hint, so that a tablet opens on its wall. The server goes by the cookie.
const KEY = 'pitchin-wall';

export function wasPaired(): boolean {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

export function rememberPaired(paired: boolean): void {
  if (paired === wasPaired()) return;
  try {
    if (paired) localStorage.setItem(KEY, 'true');
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is switched off, and the wall's own address still works.
  }
}
