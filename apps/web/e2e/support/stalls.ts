// A click in a tab that has stalled only times out, and such a tab gives no screenshot either.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';

const PATIENCE_MS = 3000;

function isAnswered(question: Promise<unknown>): Promise<boolean> {
  return Promise.race([question.then(Boolean, () => true), sleep(PATIENCE_MS, false)]);
}

/** A script of ours that never ends keeps its tab's process busy. A stalled browser's is idle. */
async function processorTimeOfTabs(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce(
    (sum, { type, cpuTime }) => sum + (type === 'renderer' ? cpuTime : 0),
    0,
  );
}

/** Says how the page has stalled, if it has. */
export async function describeStall(browser: Browser, page: Page): Promise<string | undefined> {
  const before = await processorTimeOfTabs(browser);
  if (await isAnswered(page.evaluate(() => new Promise(requestAnimationFrame)))) return undefined;

  const seconds = ((await processorTimeOfTabs(browser)) - before).toFixed(1);
  const scripts = (await isAnswered(page.evaluate(() => true))) ? 'still run' : 'do not run';
  return `${page.url()} drew no frame in ${PATIENCE_MS / 1000} s, while the tabs used ${seconds} s of processor time. Its scripts ${scripts}.`;
}
