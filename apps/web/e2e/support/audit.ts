import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

declare global {
  interface Window {
    axe?: typeof axe;
  }
}

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/**
 * Checks the screen as it now stands: WCAG 2.2 AA, one main heading, and no sideways scroll. With a
 * name, and a folder in SCREENSHOTS, it also keeps a picture.
 */
export async function audit(page: Page, name?: string): Promise<void> {
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.getByText('Loading...')).toHaveCount(0);

  // Evaluated, since the Content-Security-Policy would refuse a script tag.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE_SOURCE);
  const findings = await page.evaluate(async (tags) => {
    const results = await window.axe?.run({ runOnly: tags, resultTypes: ['violations'] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return {
      violations: results?.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      ),
      sidewaysScroll: scrollWidth - clientWidth,
    };
  }, WCAG_22_AA);

  expect.soft(findings, page.url()).toEqual({ violations: [], sidewaysScroll: 0 });

  const { SCREENSHOTS } = process.env;
  if (!name || !SCREENSHOTS) return;
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true });
}
