// Opens every route, and audits it on a phone in one demo's theme and on a desk in the other's.
// Set SCREENSHOTS to a folder to audit both themes at both widths, and to keep a picture of each.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Theme, themeVariables } from '@reunion/contracts';
import { ApiClient } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs } from './support/steps.ts';

const { SCREENSHOTS } = process.env;

test.use({ smsOutbox: 'on' });

const SCREENS = {
  visitor: [
    '',
    'about',
    'feature',
    'team',
    'contact',
    'Video',
    'accessibility',
    'privacy',
    'products',
    'reports/:id',
    'reports/:id/poster',
    'conversations/:id',
    'api-reference',
    'alerts/off',
    'contact/confirm',
    'renew',
    'signin',
    'signup',
    'resetpassword',
    'otp-verify',
    'invitation',
    'sign-on',
    'two-step',
    't',
    'guest/:id',
    'outbox',
    'product',
    'founditems',
    'post',
    'other',
    'reportform',
    'lostform',
    'foundperson',
    'founddoc',
    'no-such-page',
    'lite',
    'embed',
  ],
  user: [
    '',
    'dash',
    'product',
    'founditems',
    'post',
    'other',
    'reportform',
    'lostform',
    'foundperson',
    'founddoc',
    'reports/:id/edit',
    'reports/:id/handover',
    'reports/:id/receipt',
    'profile',
    'searches',
    'deleted',
    'search/photo',
    'search/items',
  ],
  admin: [
    'dashboardadmin',
    'desk/urgent',
    'desk/reports',
    'desk/matches',
    'desk/claims',
    'desk/tips',
    'desk/flags',
    'desk/calls',
    'desk/handovers',
    'desk/sightings',
    'desk/partners',
    'admin/cases',
    'productadmin',
    'transactions',
    'orders',
    'foundd',
    'customers',
    'messages',
    'admin/items',
    'admin/labels/:id',
    'admin/labels?ids=:id',
    'admin/reports',
    'admin/stock',
    'admin/stock/due',
    'admin/stock/disposals',
    'admin/enquiry',
    'admin/figures',
    'admin/imports',
    'admin/health',
    'admin/settings',
    'admin/branding',
    'admin/content',
    'admin/region',
    'admin/domain',
    'admin/website',
    'admin/categories',
    'admin/places',
    'admin/offices',
    'admin/partners',
    'admin/policy',
    'admin/sign-in',
    'admin/texts',
    'admin/audit',
    'admin/plugins',
    'admin/api-keys',
    'admin/categories/:key',
    'admin/plugins/:plugin',
  ],
};

test('no page is left out of this file', () => {
  const areas = join(import.meta.dirname, '../src/areas');
  const paths = readdirSync(areas, { recursive: true, encoding: 'utf8' })
    .filter((file) => /routes\.tsx?$/.test(file) && !file.startsWith('operator'))
    .flatMap((file) => [...readFileSync(join(areas, file), 'utf8').matchAll(/page\('(.+?)'/g)])
    .map(([, path]) => path);

  expect(paths.length).toBeGreaterThan(15);
  // `data.spec.ts` audits an import in each of its states, and `stock.spec.ts` what needs offices.
  const stock = paths.filter((path) => path?.startsWith('admin/stock/'));
  expect([...Object.values(SCREENS).flat(), 'admin/imports/:id', ...stock]).toEqual(
    expect.arrayContaining(paths),
  );
});

// These are the longest tests, so the workers share them.
test.describe.configure({ mode: 'parallel' });

const VIEWS = [
  { slug: 'demo', width: 360 },
  { slug: 'lakeside', width: 1280 },
  ...(SCREENSHOTS
    ? [
        { slug: 'demo', width: 1280 },
        { slug: 'lakeside', width: 360 },
      ]
    : []),
];

function wear(page: Page, theme: Theme) {
  return page.evaluate(
    (variables) => {
      for (const [name, value] of variables)
        document.documentElement.style.setProperty(name, value);
    },
    Object.entries(themeVariables(theme)),
  );
}

for (const [role, paths] of Object.entries(SCREENS)) {
  test(`each ${role} screen is accessible, and calls no other origin`, async ({ page, server }) => {
    test.slow();
    const origin = server.url('demo');
    const visitorOf = (slug: string) => new ApiClient(server.port, `${slug}.localhost`);
    const signIn = (as: string) => visitorOf('demo').signIn(`${as}@demo.example`, 'reunion-demo');
    const views = await Promise.all(
      VIEWS.map(async (view) => ({
        ...view,
        site: (await visitorOf(view.slug).get('/site')).body,
      })),
    );
    const [report] = await (await signIn('user')).listReports('mine=true&category=item');
    const params: Record<string, string> = { id: report!.id, key: 'item', plugin: 'face-search' };
    if (role === 'visitor') {
      const browser = visitorOf('demo');
      await browser.post('/password-resets', {
        email: 'nobody@example.org',
        password: 'long enough',
      });
      await actAs(page, browser);
    } else {
      await actAs(page, await signIn(role));
    }

    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));

    for (const path of paths) {
      const address = `${origin}/${path.replace(/:(\w+)/, (_, name: string) => params[name])}`;
      await page.goto(address);
      await expect(page.locator('h1')).toBeVisible();
      // What loads as it comes into view must be audited too.
      await page.locator('body').press('End');
      await page.waitForLoadState('networkidle');
      await page.locator('body').press('Home');

      for (const { slug, width, site } of views) {
        await wear(page, site.theme);
        await page.setViewportSize({ width, height: 800 });
        await audit(page, `${slug}-${role}-${path.replaceAll(/\W+/g, '-') || 'home'}-${width}`);
      }
      expect(new URL(page.url()).pathname).toBe(new URL(address).pathname);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    }
    expect([...origins].filter((seen) => seen !== 'null')).toEqual([origin]);
  });
}
