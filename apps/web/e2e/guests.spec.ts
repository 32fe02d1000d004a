import type { Page } from '@playwright/test';
import { nationalFormOf } from '@reunion/contracts';
import {
  bodyOf,
  codeAfter,
  foundDocument,
  newNumber,
  PASSWORD,
  plainPhoto,
  readText,
  signInByPhone,
  type TestTenant,
  textsTo,
} from '@reunion/testing';
import { drawCard, photograph } from '@reunion/testing/documents';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { mailedLink } from './support/mail-links.ts';
import { actAs, agree, button, choosePhoto, fill, heading, link } from './support/steps.ts';

test.use({ smsOutbox: 'on' });

const PROOF = 'What would only the owner know\\?';
const PLACE = 'Roughly where it is';
const NUMBER = '1 1990 8 0012345 0 67';

const idOf = (page: Page) => new URL(page.url()).pathname.split('/').at(-1);

async function enterCode(page: Page, code: string) {
  await page.getByLabel('Digit 1 of 5').focus();
  await page.keyboard.type(code);
  await page.keyboard.press('Enter');
}

async function postCard({ visitor }: TestTenant, phone: string, properties = {}) {
  const { category, direction, occurredOn } = foundDocument();
  const card = {
    category,
    direction,
    occurredOn,
    place: ['Rwanda', 'Kigali', 'Gasabo'],
    contact: { phone },
  };
  const named = { nameOnDocument: 'Aline Uwase', ...properties };
  return bodyOf(await visitor.post('/guest-reports', { ...card, properties: named }));
}

test('an ID card goes from a guest to its owner, with no email on either side', async ({
  page: finder,
  browser,
  server,
  tenant,
}) => {
  test.slow();
  const { dataDir } = server;
  const [ownerPhone, finderPhone] = [newNumber(), newNumber()];
  const [owner, clerk] = [await browser.newPage(), await browser.newPage()];
  await actAs(clerk, tenant.admin);
  await clerk.setViewportSize({ width: 1280, height: 800 });

  await test.step('the owner reports the loss, and skips the code', async () => {
    await owner.goto('/');
    await audit(owner, 'guest-landing');
    await owner.getByRole('link', { name: 'I lost…' }).click();
    await owner.getByRole('link', { name: 'I lost an ID card' }).click();
    await fill(owner, {
      'Name on document': 'NIYONZIMA Jean Claude',
      'Document number': NUMBER,
      Phone: nationalFormOf(ownerPhone),
    });
    await audit(owner, 'guest-loss');
    await button(owner, 'Send report').click();
    await expect(heading(owner, 'Confirm your number')).toBeVisible();
    await audit(owner, 'guest-loss-receipt');
  });
  const lostId = idOf(owner);

  await test.step('the finder needs two screens, and types a district and a number', async () => {
    const card = await drawCard({
      layout: 'id-stacked',
      font: 'arimo',
      surname: 'NIYONZIMA',
      givenNames: 'Jean-Claude',
      number: NUMBER,
      placeOfIssue: 'Huye',
      hue: 120,
    });
    const buffer = await photograph(card, { turn: 4, size: 0.8 });
    const screens = new Set<string>();
    const typedIn = new Set<string>();
    await finder.exposeFunction('noteTyping', (name: string) => typedIn.add(name));
    await finder.addInitScript(
      `addEventListener('input', ({ target }) => target.type === 'file' || noteTyping(target.name))`,
    );
    await finder.goto('/');
    const start = finder.getByRole('link', { name: 'I found an ID card' });
    await expect(start).toBeInViewport();
    finder.on('framenavigated', (frame) => screens.add(new URL(frame.url()).pathname));

    await start.click();
    await expect(finder.getByText('The public is never shown this photo')).toBeVisible();
    await audit(finder, 'guest-card-blank');
    const camera = finder.waitForEvent('filechooser');
    await button(finder, 'Take a photo').click();
    await (await camera).setFiles({ name: 'card.jpg', mimeType: 'image/jpeg', buffer });
    await fill(finder, { [PLACE]: 'gasa' });
    await finder.getByRole('option', { name: /^Gasabo District/ }).click();
    await fill(finder, { 'Your phone number': nationalFormOf(finderPhone) });
    await audit(finder, 'guest-card');
    await button(finder, 'Send report').click();

    await expect(finder.getByText('Our staff review it first.')).toBeVisible();
    await expect(finder.getByText('Keep it safe')).toBeVisible();
    await expect(finder.getByLabel('Your private link')).toHaveValue(finder.url());
    await audit(finder, 'guest-card-receipt');
    await finder.setViewportSize({ width: 1280, height: 800 });
    await audit(finder, 'guest-card-receipt-wide');
    expect([...screens]).toEqual(['/founddoc', `/guest/${idOf(finder)}`]);
    expect([...typedIn]).toEqual(['report.place', 'report.contact.phone']);
  });
  const foundId = idOf(finder);

  await test.step('staff publish both, the card with what was read off its photo', async () => {
    await clerk.goto('/desk/reports');
    await expect(clerk.getByRole('region', { name: /NIYONZIMA.* 1 of 2/ })).toBeFocused();
    await clerk.keyboard.press('p');
    await expect(clerk.getByLabel('Document number')).toHaveValue('1199080012345067', {
      timeout: 60_000,
    });
    await expect(clerk.getByLabel('Name on document')).toHaveAccessibleDescription(
      'Suggested from the photo',
    );
    await audit(clerk, 'guest-desk');
    await clerk.keyboard.press('p');
    await expect(clerk.getByText('Published: NIYONZIMA Jean-Claude')).toBeVisible();
  });

  await test.step('the owner follows the text, and claims it with a code', async () => {
    const { text } = await readText(dataDir, ownerPhone);
    expect(text).toContain('Something found may be yours');
    await owner.goto(`/t#${text.split('#')[1]}`);
    await link(owner, 'See the news').click();
    await button(owner, 'This is mine').click();
    await fill(owner, {
      [PROOF]: 'The top corner is burnt.',
      'Your mobile number': nationalFormOf(ownerPhone),
    });
    await audit(owner, 'guest-claim');
    const code = await codeAfter(dataDir, ownerPhone, () =>
      button(owner, 'Text me a code').click(),
    );
    await audit(owner, 'guest-claim-code');
    await enterCode(owner, code);
    await expect(owner.getByText('Your claim has been sent')).toBeVisible();
  });

  await test.step('staff approve, and hand it over against the texted code', async () => {
    await clerk.goto('/desk/claims');
    await expect(clerk.getByText(`${ownerPhone} (claimant)`).first()).toBeVisible();
    await clerk.getByRole('button', { name: 'Approve the claim' }).click();
    await agree(clerk, 'Approve the claim');
    const [, code = ''] = /code (\d+)/.exec((await readText(dataDir, ownerPhone, 3)).text) ?? [];
    expect((await readText(dataDir, finderPhone)).text).toContain('Please bring it to our staff');

    await owner.reload();
    const pickUp = owner.getByRole('region', { name: 'Your pick-up code' });
    await expect(pickUp).toContainText(code);
    await expect(pickUp).toContainText('Before you travel, ask our staff');
    await audit(owner, 'guest-pick-up');

    await clerk.goto(`/reports/${foundId}/handover`);
    await fill(clerk, { 'Receiver’s full name': 'Jean-Claude Niyonzima', 'Pick-up code': code });
    await clerk.keyboard.press('Enter');
    await expect(heading(clerk, 'Handover receipt')).toBeVisible();
  });

  for (const id of [lostId, foundId]) {
    expect(bodyOf(await tenant.admin.get(`/reports/${id}`))).toMatchObject({
      outcome: 'returned',
      contact: { email: '' },
    });
  }
  await finder.reload();
  await expect(finder.getByText('Returned to its owner')).toBeVisible();
  await Promise.all([owner.close(), clerk.close()]);
});

test('a card without a photo is posted once, whatever is lost on the way', async ({
  page,
  server,
  tenant,
}) => {
  await page.goto('/founddoc');
  await button(page, 'Send report').click();
  const summary = page.getByRole('alert');
  await expect(summary).toContainText('Add a photo, or give the name on it');
  await expect(summary).toContainText('Say roughly where it is');
  await expect(summary).toContainText('Give a phone number or an email address');
  await audit(page, 'guest-card-errors');

  const email = `finder@${tenant.slug}.example`;
  async function sendWithAddress() {
    await button(page, 'Give an email address instead').click();
    await fill(page, { 'Your email address': email });
    await button(page, 'Send report').click();
  }
  await fill(page, { 'Name on document': 'Aline Uwase', [PLACE]: 'nyarugenge ' });
  await page.keyboard.press('Tab');
  await page.route(
    '**/guest-reports',
    async (route) => {
      const request = route.request();
      const headers = { 'idempotency-key': request.headers()['idempotency-key']! };
      await tenant.visitor.call('POST', '/guest-reports', { raw: request.postData()!, headers });
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
  await sendWithAddress();
  await expect(page.getByText('Failed to post document')).toBeVisible();
  expect(await tenant.admin.listReports('status=pending')).toHaveLength(1);

  // The next person on this phone is not shown the address.
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(email);
  await page.reload();
  await expect(page.getByLabel('Name on document')).toHaveValue('Aline Uwase');
  await sendWithAddress();
  await expect(page.getByText('We have sent a link there')).toBeVisible();
  await mailedLink(server.dataDir, email, '/contact/confirm');
  await audit(page, 'guest-card-mailed');
  expect(await tenant.admin.listReports('status=pending')).toMatchObject([
    { place: ['Rwanda', 'Kigali', 'Nyarugenge'] },
  ]);

  await button(page, 'Take back this report').click();
  await agree(page, 'Take it back');
  await expect(heading(page, 'Your report has been taken back')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'This link opens no report')).toBeVisible();
  await audit(page, 'guest-dead-link');
  expect(await tenant.admin.listReports('status=pending')).toEqual([]);
});

test('a visitor’s draft is soon forgotten, and asks nothing that needs an account', async ({
  page,
}) => {
  const refused: string[] = [];
  page.on('response', (answer) => answer.status() === 401 && refused.push(answer.url()));
  await page.clock.install();
  await page.goto('/lostform');
  await choosePhoto(page, await plainPhoto());
  await expect(page.getByAltText('Photo 1')).toBeVisible();
  await fill(page, { 'Name on document': 'Aline Uwase' });
  await page.clock.fastForward('16:00');
  await page.reload();
  await expect(page.getByLabel('Name on document')).toBeEmpty();
  await expect(page.getByAltText('Photo 1')).toBeHidden();
  expect(refused).toEqual([]);
});

test('a missing person is reported first, and the code then opens the report', async ({
  page,
  server,
}) => {
  const phone = newNumber();
  await page.goto('/reportform');
  await expect(page.getByText('Is someone in danger? Call first')).toBeVisible();
  await choosePhoto(page, await plainPhoto());
  await fill(page, { 'First name': 'Keza', Phone: phone });
  await button(page, 'Send report').click();
  await expect(heading(page, 'We have your report')).toBeVisible();
  const [privateLink, id] = [page.url(), idOf(page)];

  const code = await codeAfter(server.dataDir, phone, () => button(page, 'Text me a code').click());
  await audit(page, 'guest-confirm');
  await enterCode(page, code);
  await expect(page).toHaveURL(`/reports/${id}`);
  await expect(link(page, 'Edit')).toBeVisible();
  await page.goto(privateLink);
  await expect(page).toHaveURL(`/reports/${id}`);
});

test('an account with only a number edits its rough report, and is asked for no email', async ({
  page,
  server,
  tenant,
}) => {
  const phone = newNumber();
  const { id, accessKey } = await postCard(tenant, phone);
  await actAs(page, await signInByPhone(server.dataDir, tenant.visitor, phone));

  await page.goto(`/reports/${id}/edit`);
  await fill(page, { Comment: 'At the bus park' });
  await expect(page.getByLabel('Email')).toBeHidden();
  await button(page, 'Update').click();
  await expect(page.getByText('The report has been updated.')).toBeVisible();
  await page.goto('/founddoc');
  await expect(page.getByLabel('Phone')).toHaveValue(phone);
  await expect(page.getByLabel('Email')).toBeHidden();
  await page.goto('/dash');
  await expect(heading(page, 'Hello')).toBeVisible();

  await page.context().clearCookies();
  await page.goto(`/guest/${id}#${accessKey}`);
  await expect(page.getByText('If it has joined your account')).toBeVisible();
});

test('a claim from the list outlives a wrong number and a dropped line', async ({
  page,
  server,
  tenant,
}) => {
  const phone = newNumber();
  const { id } = await postCard(tenant, newNumber());
  bodyOf(await tenant.admin.patch(`/reports/${id}`, { status: 'open' }));
  await page.goto('/products');
  await button(page, 'See more').click();
  await button(page, 'This is mine').click();
  await fill(page, { [PROOF]: NUMBER, 'First name': 'Aline', 'Your mobile number': '0788' });
  await button(page, 'Text me a code').click();
  await expect(page.getByText('A number alone is not proof')).toBeVisible();
  await expect(page.getByLabel('Your mobile number')).toHaveAttribute('aria-invalid', 'true');

  await fill(page, { [PROOF]: 'I was born in Huye.', 'Your mobile number': phone });
  const code = await codeAfter(server.dataDir, phone, () => button(page, 'Text me a code').click());
  await page.route('**/claims', (route) => route.abort(), { times: 1 });
  await enterCode(page, code);
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('What would only')).toHaveValue('I was born in Huye.');
  await button(page, 'Send my claim').click();
  await expect(page.getByText('Your claim has been sent')).toBeVisible();

  expect(bodyOf(await tenant.admin.get(`/conversations/${idOf(page)}`)).sender).toEqual({
    name: 'Aline',
    email: '',
    phone,
  });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Huye');
  expect(await textsTo(server.dataDir, phone)).toHaveLength(1);
});

test('a claim on a relative’s phone has its own name, leaves nothing if given up, and is sent once', async ({
  page,
  server,
  tenant,
}) => {
  const husband = await signInByPhone(server.dataDir, tenant.visitor, newNumber(), {
    firstName: 'Eric',
  });
  const { id } = await postCard(tenant, newNumber());
  bodyOf(await tenant.admin.patch(`/reports/${id}`, { status: 'open' }));
  const typed = {
    [PROOF]: 'I was born in Huye.',
    'First name': 'Aline',
    'Your mobile number': husband.phone,
  };
  await page.goto(`/reports/${id}`);
  await button(page, 'This is mine').click();
  await fill(page, typed);
  await page.keyboard.press('Escape');
  await button(page, 'This is mine').click();
  await expect(page.getByLabel('What would only')).toHaveValue('');

  await fill(page, typed);
  const code = await codeAfter(server.dataDir, husband.phone, () =>
    button(page, 'Text me a code').click(),
  );
  // The text is slow and the draft expires. Then the claim arrives, and its answer is lost.
  await page.evaluate(() => localStorage.clear());
  await page.route(
    '**/claims',
    async (route) => {
      await husband.call('POST', `/reports/${id}/claims`, { raw: route.request().postData()! });
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
  await enterCode(page, code);
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await button(page, 'Send my claim').click();

  await expect(page.getByRole('link', { name: 'See your claim' })).toBeVisible();
  expect(bodyOf(await tenant.admin.get(`/conversations?reportId=${id}`)).items).toMatchObject([
    { sender: { name: 'Aline' }, messages: [{ text: 'I was born in Huye.' }] },
  ]);
});

test('a clerk types what a card lacks, and cannot save it over a newer version', async ({
  page,
  tenant,
}) => {
  const { id } = await postCard(tenant, newNumber());
  await actAs(page, tenant.admin);
  await page.goto('/desk/reports');
  await expect(page.getByLabel('Name on document')).toHaveValue('Aline Uwase');
  await page.keyboard.press('e');
  await page.keyboard.type('Passport');
  await fill(page, { 'Document number': 'PC 123456' });
  await audit(page, 'guest-desk-typed');

  bodyOf(await tenant.admin.patch(`/reports/${id}`, { comment: 'In a red wallet' }));
  await page.keyboard.press('Enter');
  await expect(page.getByText('In a red wallet').first()).toBeVisible();
  expect(bodyOf(await tenant.admin.get(`/reports/${id}`)).status).toBe('pending');

  await page.getByLabel('Document number').press('Enter');
  await expect(page.getByText('Published: Aline Uwase')).toBeVisible();
  expect(bodyOf(await tenant.admin.get(`/reports/${id}`))).toMatchObject({
    status: 'open',
    properties: { documentType: 'Passport', documentNumber: expect.stringMatching(/^PC ?123456$/) },
  });
});

test('a proof that a visitor typed is still there after signing in by email', async ({
  page,
  tenant,
}) => {
  const { id } = await tenant.admin.postReport(foundDocument());
  const { email } = await tenant.signUp();
  await page.goto(`/reports/${id}`);
  await button(page, 'This is mine').click();
  await fill(page, { [PROOF]: 'I was born in Huye.' });
  await link(page, 'Sign in with an email address instead').click();
  await fill(page, { 'Email or phone number': email, Password: PASSWORD });
  await button(page, 'Sign in').click();

  await expect(page.getByLabel('What would only')).toHaveValue('I was born in Huye.');
  await expect(button(page, 'Send my claim')).toBeEnabled();
});
