// A browser may refuse storage altogether. The choice then lasts only as long as the page.

export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(`drawbridge.${name}`);
  } catch (error) {
    console.warn(`Cannot read the preference "${name}"`, error);
    return null;
  }
}

export function savePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`drawbridge.${name}`, value);
  } catch (error) {
    console.warn(`Cannot save the preference "${name}"`, error);
  }
}

/** Forgets every choice, and leaves alone whatever else shares the origin. */
export function clearPreferences(): void {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith('drawbridge.'));
    for (const key of ours) localStorage.removeItem(key);
  } catch (error) {
    console.warn('Cannot clear the preferences', error);
  }
}
