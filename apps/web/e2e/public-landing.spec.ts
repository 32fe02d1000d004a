import { foundPerson } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, heading } from './support/steps.ts';

test('the landing page is whole within 170 kB of JavaScript', async ({ page, server }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(server.url('demo'));
  await expect(page.getByRole('link', { name: 'Sign up now , its free' })).toHaveAttribute(
    'href',
    '/signup',
  );
  for (const name of [
    'AI image search',
    'People decide',
    'Lost Something?',
    'Found Something?',
    'Front Desk',
  ]) {
    await expect(heading(page, name)).toBeVisible();
  }
  await expect(page.locator('a[href="tel:+250700000000"]')).toBeVisible();
  await expect(page.locator('a[href="mailto:desk@demo.example"]')).toBeVisible();
  expect(requested.filter((url) => /\/reports|\.mp4/.test(url))).toEqual([]);

  await heading(page, 'Found Missing People').scrollIntoViewIfNeeded();
  await expect(heading(page, 'Venantie')).toBeVisible();
  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(170_000);
  expect(
    requested.filter((url) => !url.startsWith(server.url('demo')) && !url.startsWith('data:')),
  ).toEqual([]);
  await audit(page);
});

test('a new portal shows its found people and no invented team', async ({ page, tenant }) => {
  const contact = { email: 'finder@example.org', showEmail: true };
  await tenant.admin.postReport(foundPerson({ contact, audience: 'public' }));

  // The first screen must not wait to hear who is looking.
  const hero = heading(page, 'Lost something? Find it here…');
  await page.route('**/api/v1/me', (route) => hero.waitFor().then(() => route.continue()), {
    times: 1,
  });
  await page.goto('/');

  await heading(page, 'Found Missing People').scrollIntoViewIfNeeded();
  const card = page.getByRole('listitem').filter({ hasText: 'Eric' });
  await expect(card).toContainText(/No Photo Available.*Age: 45.*finder@example\.org/);
  await expect(button(card, 'I know this person')).toBeVisible();
  await expect(heading(page, 'Meet the Team')).toBeHidden();

  await button(card, 'See More').click();
  await expect(page.getByRole('dialog')).toContainText('Comment-');
  await button(page, 'Close').click();
  await expect(button(card, 'See More')).toBeFocused();

  await actAs(page, await tenant.signUp());
  await page.reload();
  await expect(page.getByRole('button', { name: /Report a lost item/ })).toBeVisible();
  await expect(hero).toBeHidden();
});

test('the contact form explains mistakes, survives a failure and then sends', async ({
  page,
  tenant,
}) => {
  await page.goto('/contact');
  await fill(page, { Email: 'grace@', Phone: '0788 000 000' });
  await button(page, 'Send Message').click();
  await expect(page.getByText('Email is invalid')).toBeVisible();
  await expect(page.getByText('Message is required')).toBeVisible();
  await expect(page.getByLabel('Name')).toBeFocused();
  await audit(page);

  await fill(page, { Name: 'Grace', Email: 'grace@example.org', Message: 'Are you open?' });
  await expect(page.getByText('Email is invalid')).toBeHidden();
  await page.route(
    '**/api/v1/messages',
    async (route) => {
      await expect(button(page, 'Sending...')).toBeDisabled();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Send Message').click();
  await expect(page.getByRole('alert')).toContainText('Failed to send message. Please try again.');

  await button(page, 'Send Message').click();
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('');
  await audit(page);
  expect((await tenant.admin.get('/messages')).body).toMatchObject({
    items: [{ name: 'Grace', phone: '0788 000 000', text: 'Are you open?' }],
  });
});
