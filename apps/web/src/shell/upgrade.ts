import { siteUrl } from './base-path.ts';

/**
 * For when a lazy file fails to load. An upgrade takes the old files away, so the page is reloaded,
 * but only once for each release: if that does not help, the screen's own error stays up.
 */
export async function reloadIfUpgraded(): Promise<void> {
  // The bundler names this file by its content, so its address stands for the release.
  const mark = `drawbridge.reloaded.${import.meta.url}`;
  try {
    // Offline, a reload would swap the game for the browser's error page.
    const { ok } = await fetch(siteUrl('/'), { method: 'HEAD' });
    if (!ok || sessionStorage.getItem(mark)) return;
    sessionStorage.setItem(mark, 'true');
    location.reload();
  } catch (error) {
    console.warn('Cannot reload for a new release', error);
  }
}
