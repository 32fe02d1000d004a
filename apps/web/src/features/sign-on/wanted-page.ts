const KEY = 'page-after-sign-on';

// The provider sends everyone back to one address, so the tab itself remembers where they were going.

export function keepWantedPage(path = ''): void {
  try {
    sessionStorage.setItem(KEY, path);
  } catch {
    // Without storage they arrive at their own first page instead.
  }
}

export function keptWantedPage(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) || undefined;
  } catch {
    return undefined;
  }
}
