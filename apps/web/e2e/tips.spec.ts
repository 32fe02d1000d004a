import {
  foundPerson,
  lostItem,
  lostPerson,
  PASSWORD,
  plainPhoto,
  sightingsOf,
  today,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import {
  actAs,
  button,
  choosePhoto,
  fill,
  heading,
  loseAnswer,
  submitSignIn,
} from './support/steps.ts';

test('a visitor’s tip survives every mishap, arrives once, and is answered', async ({
  page,
  tenant,
}) => {
  const report = await tenant.admin.postReport(lostPerson());
  const dialog = page.getByRole('dialog');
  const text = 'Her aunt works at the <b>market</b>.';
  async function writeTip() {
    await button(page, 'I have seen this person').click();
    await page.getByRole('button', { name: /^Not seen them/ }).click();
  }
  await page.goto(`/reports/${report.id}`);
  await audit(page);

  await writeTip();
  await fill(page, { 'Your email': 'grace@' });
  await button(page, 'Send').click();
  await expect(dialog).toContainText(/Message is required.*Never pay.*Email is invalid/);
  await expect(page.getByLabel('Your message')).toBeFocused();
  await audit(page);

  // The tip arrives, but its answer is lost.
  await fill(page, { 'Your message': text, 'Your email': '' });
  await page.route(
    '**/tips',
    async (route) => {
      const request = route.request();
      const headers = { 'idempotency-key': request.headers()['idempotency-key']! };
      await tenant.visitor.call('POST', `/reports/${report.id}/tips`, {
        json: request.postDataJSON(),
        headers,
      });
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Send').click();
  await expect(dialog.getByText('We could not reach the service')).toBeInViewport();
  await audit(page);
  await page.reload();
  await writeTip();
  await expect(page.getByLabel('Your message')).toHaveValue(text);
  await button(page, 'Send').click();
  await expect(dialog).toContainText('Your message has been passed on.');
  await expect(page.getByLabel('Your private link')).toHaveValue(/\/conversations\/.+#.{40}/);
  await audit(page);
  const { items } = (await tenant.admin.get('/conversations')).body;
  expect(items).toHaveLength(1);

  await page.clock.install();
  await page.getByRole('link', { name: 'Open the conversation' }).click();
  const thread = page.getByRole('list', { name: 'Messages' });
  await expect(thread).toContainText(text);
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await tenant.admin.post(`/conversations/${items[0].id}/messages`, { text: 'Which market?' });
  await page.clock.fastForward(10_000);
  await expect(thread).toContainText(/Staff.*Which market\?/);
  await fill(page, { 'Your reply': 'Kimironko' });
  await button(page, 'Send').click();
  await expect(thread).toContainText('Kimironko');
  await expect(page.getByLabel('Your reply')).toHaveValue('');
  await audit(page);

  await button(page, 'End the conversation').click();
  await button(dialog, 'End the conversation').click();
  await expect(page.getByText('This conversation has ended.')).toBeVisible();
  await expect(page.getByLabel('Your reply')).toBeHidden();
  await audit(page);

  await page.goto(`/conversations/${items[0].id}#half-a-key`);
  await expect(heading(page, 'This conversation is not available')).toBeVisible();
  await audit(page);
});

test('a sighting outlives a refused photo and a lost answer, and arrives once', async ({
  page,
  tenant,
}) => {
  const report = await tenant.admin.postReport(lostPerson());
  const dialog = page.getByRole('dialog');
  const place = page.getByLabel('Where did you see them?');
  const preview = dialog.getByRole('img', { name: 'The chosen photo' });
  await page.goto(`/reports/${report.id}`);
  await button(page, 'I have seen this person').click();
  await button(page, 'Send').click();
  await expect(place).toBeFocused();

  await place.fill('Nyabugogo bus park');
  await fill(page, { Time: '00:00' });
  const photo = await plainPhoto();
  await choosePhoto(page, photo.subarray(0, 40));
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await button(page, 'Send').click();
  await expect(button(page, 'Send without the photo')).toBeVisible();
  await expect(place).toHaveValue('Nyabugogo bus park');
  await audit(page, 'sighting-refused');

  await choosePhoto(page, photo);
  await expect(preview).toBeVisible();
  await audit(page, 'sighting');
  await loseAnswer(page, '*/sightings', () => button(page, 'Send').click());

  await page.reload();
  await button(page, 'I have seen this person').click();
  await expect(preview).toBeVisible();
  await button(page, 'Send').click();
  await expect(page.getByLabel('Your private link')).toHaveValue(/\/conversations\/.+#.{40}/);
  expect(await sightingsOf(tenant.admin, report)).toMatchObject([
    {
      place: 'Nyabugogo bus park',
      seenOn: today(),
      seenTime: '00:00',
      photo: { url: expect.any(String) },
    },
  ]);
});

test('a held tip reaches the reporter only once staff pass it on', async ({ page, tenant }) => {
  const owner = await tenant.signUp();
  await owner.postReport(lostItem());
  const thread = page.getByRole('list', { name: 'Messages' });
  await page.goto('/products');
  await button(page, 'I found this').click();
  await fill(page, { 'Your message': 'See www.example.org/umbrella', 'Your name': 'Staff' });
  await button(page, 'Send').click();
  await expect(page.getByText('Staff will read your message before')).toBeVisible();
  await page.getByRole('link', { name: 'Open the conversation' }).click();
  await expect(thread).toContainText('Held Staff will read this');
  await fill(page, { 'Your reply': 'Pay me first' });
  await button(page, 'Send').click();
  await expect(thread.getByRole('listitem')).toHaveCount(2);
  await audit(page);
  const { pathname } = new URL(page.url());

  await actAs(page, tenant.admin);
  await page.goto(pathname);
  await page.reload();
  await expect(thread).toContainText(/It has a link in it.*It speaks of money/);
  await audit(page);
  await button(thread, 'Discard').last().click();
  await expect(thread).toContainText('Not passed on');
  await button(thread, 'Pass it on').click();
  await expect(button(thread, 'Pass it on')).toBeHidden();

  await page.context().clearCookies();
  await page.reload();
  await expect(heading(page, 'This conversation is private')).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await submitSignIn(page, { email: owner.email, password: PASSWORD });
  await expect(thread).toContainText(/Staff \(member of the public\).*umbrella/);
  await expect(thread).not.toContainText('Pay me');
  await audit(page);

  await page.goto('/dash');
  await page.getByRole('button', { name: /^Notifications, 1 unread/ }).click();
  await audit(page);
  await page.getByRole('region', { name: 'Notifications' }).getByRole('link').click();
  await expect(page).toHaveURL(pathname);
});

test('anyone can tell staff of a found person, or of a problem', async ({ page, tenant }) => {
  await tenant.admin.postReport(foundPerson({ audience: 'public' }));
  await page.goto('/products');
  await button(page, 'See more').click();
  await button(page.getByRole('dialog'), 'I know this person').click();
  await expect(page.getByText('Only our staff read your message.')).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Report a problem').click();
  await page.getByLabel('It exposes someone').check();
  await fill(page, { 'Tell us more': 'He is hiding from someone.' });
  await page.keyboard.press('Escape');
  await button(page, 'Report a problem').click();
  await audit(page);
  await button(page, 'Send').click();
  await expect(page.getByText('Our staff will look at this report.')).toBeVisible();
  expect((await tenant.admin.get('/flags')).body.items).toMatchObject([
    { reason: 'privacy', text: 'He is hiding from someone.' },
  ]);
});
