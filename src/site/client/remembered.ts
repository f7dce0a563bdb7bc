// What the reader's browser keeps. Where it refuses to, the page works on and forgets.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`changebook ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`changebook ${key}`, value);
  } catch {
    // Storage is off or full.
  }
}
