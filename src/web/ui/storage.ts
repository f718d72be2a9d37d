// What this browser remembers. One that is set to block cookies refuses storage too, and then it lasts as long as the page.

const unsaved = new Map<string, string>();

export function remembered(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`defilade.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`defilade.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
