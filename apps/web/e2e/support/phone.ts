import { type BrowserContext, chromium, expect, type Page } from '@playwright/test';
import type { Line } from './line.ts';

/** How long a worker may take to fetch the app's files. */
export const INSTALLING_MS = 60_000;

/** A browser with a profile on disk, which outlives its process. */
export class Phone {
  /** What its pages threw, and what their Content-Security-Policy refused. */
  readonly errors: string[] = [];
  readonly line: Line;
  readonly #profile: string;
  readonly #options: object;
  #context: BrowserContext | undefined;

  constructor(line: Line, profile: string, options: object) {
    this.line = line;
    this.#profile = profile;
    this.#options = options;
  }

  /** Opens a tab, and first the browser if it is closed. */
  async newTab(): Promise<Page> {
    this.#context ??= await chromium.launchPersistentContext(this.#profile, {
      ...this.#options,
      baseURL: this.line.url,
      serviceWorkers: 'allow',
      offline: this.line.state === 'cut',
    });
    const page = await this.#context.newPage();
    page.on('pageerror', ({ message }) => this.errors.push(message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.errors.push(message.text());
    });
    return page;
  }

  async open(path: string): Promise<Page> {
    const page = await this.newTab();
    await page.goto(path);
    return page;
  }

  async setLine(state: Line['state']): Promise<void> {
    this.line.state = state;
    await this.#context?.setOffline(state === 'cut');
  }

  async close(): Promise<void> {
    await this.#context?.close();
    this.#context = undefined;
  }
}

/** Everything that the page's origin has stored, but for the text of the app's own files. */
export function storedBy(page: Page): Promise<{ cached: string[]; text: string; files: number }> {
  return page.evaluate(async () => {
    // oxlint-disable-next-line unicorn/consistent-function-scoping -- It runs in the browser.
    const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const values: unknown[] = [localStorage, sessionStorage];
    for (const { name = '' } of await indexedDB.databases()) {
      const database = await resultOf(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        values.push(await resultOf(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    const cached = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const { pathname } = new URL(request.url);
        cached.push(pathname);
        if (!pathname.startsWith('/assets/'))
          values.push(await (await cache.match(request))?.text());
      }
    }
    const files = values.flat(2).filter((value) => value instanceof Blob).length;
    return { cached, text: JSON.stringify(values), files };
  });
}

/** Waits until the worker has the app's files, and the page has kept what the forms need. */
export async function untilInstalled(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
    timeout: INSTALLING_MS,
  });
  await expect.poll(async () => (await storedBy(page)).text).toContain('"fetchedAt"');
}
