import type { Page } from '@playwright/test';
import { type MailServer, PASSWORD, startMailServer } from '@reunion/testing';
import { test as base, expect, startServer } from './fixtures.ts';
import { submitCode, submitSignUp } from './steps.ts';

const { TEST_MODELS_DIR: MODELS_DIR } = process.env;

interface Cast {
  /** Signs a new person up in a browser of their own. */
  person: (name: string) => Promise<{ page: Page; email: string }>;
}

/** A portal with no demo, whose mail goes through SMTP. */
export const test = base.extend<Cast, { mail: MailServer }>({
  mail: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
    async ({}, provide) => {
      const mail = await startMailServer();
      await provide(mail);
      await mail.stop();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ mail }, provide) => {
      const server = await startServer({
        SMTP_URL: mail.url,
        ...(MODELS_DIR && { MODELS_DIR, ITEM_SEARCH_MODELS: 'descriptions' }),
      });
      await provide(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  person: async ({ browser, mail, tenant }, provide) => {
    const pages: Page[] = [];
    await provide(async (name) => {
      const [page, email] = [await browser.newPage(), `${name}@${tenant.slug}.example`];
      pages.push(page);
      await page.goto('/signup');
      await submitSignUp(page, { email, password: PASSWORD });
      const { subject = '' } = await mail.awaitMail(email, /^\d{5}/);
      await submitCode(page, subject.slice(0, 5));
      await expect(page).toHaveURL(/\/dash$/);
      return { page, email };
    });
    for (const page of pages) await page.close();
  },
});
