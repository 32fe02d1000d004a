// Whole cases, played by people in browsers of their own. All news reaches them through SMTP.
import type { Page } from '@playwright/test';
import {
  linkIn,
  lostPerson,
  plainPhoto,
  samplePortrait,
  twoPhotosOfOnePerson,
} from '@reunion/testing';
import { drawCard, photograph } from '@reunion/testing/documents';
import { audit } from './support/audit.ts';
import { expect } from './support/fixtures.ts';
import { actAs, button, choosePhoto, fill, link } from './support/steps.ts';
import { test } from './support/story-fixtures.ts';

/** Sends a form, and stays on the page of the new report. */
async function report(
  page: Page,
  form: string,
  photo: Buffer,
  values: Record<string, string>,
  beforeSending?: () => Promise<void>,
) {
  await page.goto(form);
  await choosePhoto(page, photo);
  await fill(page, values);
  await beforeSending?.();
  await button(page, 'Send report').click();
  await link(page, 'View the report').click();
  await expect(page).toHaveURL(/\/reports\/[\w-]+$/);
  return new URL(page.url()).pathname;
}

async function decide(clerk: Page, decision: string) {
  await clerk.getByRole('button', { name: decision }).click();
  await clerk.getByRole('dialog').getByRole('button', { name: decision }).click();
}

test('an ID card is lost, found, read from its photo, matched, claimed and handed over', async ({
  page: clerk,
  person,
  mail,
  tenant,
}) => {
  const owner = await person('owner');
  const lost = await report(owner.page, '/lostform', await plainPhoto(), {
    'Document type': 'National ID',
    'Name on document': 'NIYONZIMA Jean Claude',
    'Document number': '1 1990 8 0012345 0 67',
  });

  await actAs(clerk, tenant.admin);
  const card = await drawCard({
    layout: 'id-stacked',
    font: 'arimo',
    surname: 'NIYONZIMA',
    givenNames: 'Jean-Claude',
    number: '1 1990 8 0012345 0 67',
    placeOfIssue: 'Huye',
    hue: 120,
  });
  const photo = await photograph(card, { turn: 96, size: 0.8 });
  const found = await report(clerk, '/founddoc', photo, { 'Kept at': 'Drawer 4' }, async () => {
    await expect(clerk.getByLabel('Document number: 1199080012345067')).toBeChecked();
    await expect(clerk.getByRole('textbox', { name: 'Name on document' })).toBeEmpty();
    await audit(clerk, 'scanned-document');
    await button(clerk, 'Use these values').click();
  });
  expect((await tenant.admin.get(found)).body.properties).toEqual({
    documentType: 'National ID',
    nameOnDocument: 'NIYONZIMA Jean-Claude',
    documentNumber: '1199080012345067',
    placeOfIssue: 'Huye',
  });

  await test.step('the owner is told, and claims it', async () => {
    const news = await mail.awaitMail(owner.email, 'may be yours');
    await owner.page.goto(linkIn(news, '/reports').href);
    const matches = owner.page.getByRole('region', { name: 'Matches' });
    await expect(matches).toContainText('Strong match');
    await button(matches, 'This is mine').click();
    await fill(owner.page, { 'What would only the owner know\\?': 'The top corner is burnt.' });
    await button(owner.page, 'Send my claim').click();
    await expect(owner.page.getByText('Your claim has been sent')).toBeVisible();
  });

  await test.step('the clerk approves, and hands it over against the mailed code', async () => {
    await clerk.goto('/desk/claims');
    await expect(clerk.getByRole('main')).toContainText('The top corner is burnt.');
    await decide(clerk, 'Approve the claim');
    const { text = '' } = await mail.awaitMail(owner.email, 'Your claim was approved');

    await clerk.goto(found);
    await link(clerk, 'Hand over').click();
    await fill(clerk, {
      'Receiver’s full name': 'Jean Claude Niyonzima',
      'Pick-up code': /^\d{6}$/m.exec(text)![0],
    });
    await button(clerk, 'Record the handover').click();
    await expect(clerk.getByRole('article')).toContainText('The right pick-up code was given');
  });

  await mail.awaitMail(owner.email, 'Your report has been closed');
  for (const path of [lost, found]) {
    expect((await tenant.admin.get(path)).body).toMatchObject({ outcome: 'returned' });
  }
  await tenant.settle();
  const subjects = mail.mailsTo(owner.email).map(({ subject }) => subject);
  expect(subjects).toEqual([...new Set(subjects)]);
});

test('a missing person is matched by face under another spelling, and reunited', async ({
  page: clerk,
  person,
  mail,
  tenant,
}) => {
  const [familyPhoto, streetPhoto] = await twoPhotosOfOnePerson();
  const namesake = { properties: { firstName: 'Thérèse', lastName: 'Mukaruliza', age: 34 } };
  await tenant.admin.postReport(lostPerson({ ...namesake, place: [] }), [await samplePortrait(3)]);
  const [mother, finder] = [await person('mother'), await person('finder')];
  const lost = await report(mother.page, '/reportform', familyPhoto, {
    'First name': 'Thérèse',
    'Last name': 'Mukaruliza',
    Age: '34',
  });
  const found = await report(finder.page, '/foundperson', streetPhoto, {
    'First name': 'Mukaruriza',
    'Last name': 'Tereza',
    Age: '35',
  });
  await tenant.settle(60_000);

  await test.step('the family hears nothing until staff confirm', async () => {
    expect(mail.mailsTo(mother.email).filter(({ subject }) => /match/i.test(subject!))).toEqual([]);
    await mother.page.goto('/dash');
    await expect(mother.page.getByText('Thérèse Mukaruliza')).toBeVisible();
    await expect(mother.page.getByRole('main')).not.toContainText('Tereza');
  });

  await test.step('her face puts her ahead of her namesake', async () => {
    await actAs(clerk, tenant.admin);
    await clerk.goto('/desk/matches');
    const best = clerk.getByRole('region', { name: /1 of \d/ });
    await expect(best).toContainText((await tenant.admin.get(lost)).body.reference);
    await expect(best.getByRole('list', { name: 'What agrees' })).toContainText(/faces/i);
    await decide(clerk, 'Confirm match');
  });

  const news = await mail.awaitMail(mother.email, 'Staff have confirmed a match');
  await mother.page.goto(linkIn(news, '/reports').href);
  await expect(mother.page.getByRole('region', { name: 'Matches' })).toContainText('Confirmed');

  await clerk.goto(found);
  await link(clerk, 'Hand over').click();
  await fill(clerk, {
    'Receiver’s full name': 'Claudine Mukamana',
    'How their identity was checked': 'National ID seen. They knew each other at once.',
  });
  await button(clerk, 'Record the handover').click();
  await expect(clerk.getByRole('article')).toContainText('Claudine Mukamana');

  for (const { page, email } of [mother, finder]) {
    await mail.awaitMail(email, 'Your report has been closed');
    await page.reload();
    await expect(page.getByRole('main')).toContainText('Reunited');
  }
});

test('a located adult declines contact, and the reporter learns nothing of where they are', async ({
  page: clerk,
  person,
  mail,
  tenant,
}) => {
  const eric = { 'First name': 'Eric', 'Last name': 'Nshimiyimana', Age: '41' };
  const brother = await person('brother');
  const answers: Promise<string>[] = [];
  brother.page.on('response', (response) => {
    if (response.url().includes('/api/')) answers.push(response.text().catch(() => ''));
  });
  const lost = await report(brother.page, '/reportform', await plainPhoto(), eric);

  await actAs(clerk, tenant.admin);
  const found = await report(clerk, '/foundperson', await plainPhoto(), {
    ...eric,
    Country: 'Rwanda',
    Province: 'West',
    District: 'Rusizi',
    Sector: 'Kamembe',
    Comment: 'Works at the harbour',
  });
  await tenant.settle();
  await clerk.goto('/desk/matches');
  await decide(clerk, 'Located, but declines contact');

  const news = await mail.awaitMail(brother.email, 'asks not to be contacted');
  await brother.page.goto(linkIn(news, '/reports').href);
  await expect(brother.page).toHaveURL(lost);
  await expect(brother.page.getByText('They have asked not to be contacted.')).toBeVisible();
  await brother.page.locator('summary', { hasText: 'Timeline' }).click();
  await expect(brother.page.getByRole('list', { name: 'Timeline' })).toContainText('Resolved');
  await brother.page.goto('/dash');
  await expect(brother.page.getByText('Eric Nshimiyimana')).toBeVisible();
  await brother.page.goto('/products?q=Nshimiyimana&direction=found');
  await expect(brother.page.getByText('No report matches')).toBeVisible();
  await tenant.settle();

  const { id, reference } = (await tenant.admin.get(found)).body;
  const mails = mail.mailsTo(brother.email).flatMap(({ text, html }) => [text, html]);
  const allHeWasSent = [...(await Promise.all(answers)), ...mails].join('\n');
  expect(allHeWasSent).toContain('declines-contact');
  expect(allHeWasSent).not.toMatch(new RegExp(`Rusizi|Kamembe|harbour|${id}|${reference}`));
  await brother.page.goto(found);
  await expect(brother.page.getByText('This report is not available')).toBeVisible();
});

test('a clerk takes in two items, and an owner finds one in other words', async ({
  page,
  tenant,
}) => {
  test.skip(!process.env.TEST_MODELS_DIR, 'It needs the model of descriptions in TEST_MODELS_DIR');
  await actAs(page, tenant.admin);
  await page.addInitScript(() => (window.print = () => console.log('printed')));
  await page.goto('/admin/intake');

  await test.step('photo, accept, print, next', async () => {
    await choosePhoto(page, await plainPhoto('#b3202a'));
    await fill(page, { 'What is it\\?': 'Suitcase', 'Kept at': 'Shelf B4' });
    await expect(page.getByLabel('Colour: red')).toBeChecked();
    await audit(page, 'intake-form');
    await button(page, 'Use these values').click();
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'Colour' })).toHaveValue('red');
    await button(page, 'Save').click();

    await expect(button(page, 'Print the label')).toBeFocused();
    await audit(page, 'intake-label');
    await Promise.all([
      page.waitForEvent('console', (line) => line.text() === 'printed'),
      page.keyboard.press('Enter'),
    ]);
    await page.emulateMedia({ media: 'print' });
    const label = await page.getByRole('img', { name: 'Shelf label' }).boundingBox();
    expect([label!.x, label!.y, Math.round((label!.width * 25.4) / 96)]).toEqual([0, 0, 89]);
    await page.emulateMedia({ media: 'screen' });
    await button(page, 'Next item').click();

    await expect(page.getByLabel('Kept at')).toHaveValue('Shelf B4');
    await fill(page, { 'What is it\\?': 'Guitar' });
    await button(page, 'Save').click();
    await expect(page.getByText(/^Saved as/)).toBeVisible();
  });

  const [suitcase] = await tenant.admin.listReports('q=suitcase');
  await page.goto(`/shelf/${suitcase!.id}`);
  await expect(page.getByRole('article').getByLabel('Kept at')).toHaveValue('Shelf B4');
  await tenant.settle();

  await test.step('a visitor is asked to sign in at the label, and can search', async () => {
    await page.context().clearCookies();
    await page.goto(`/shelf/${suitcase!.id}`);
    await expect(page).toHaveURL(/signin/);
    await page.goto('/products?q=crimson+luggage');
    await page.getByRole('link', { name: 'Looking for an item?' }).click();
    await expect(page.getByRole('heading', { level: 3 }).first()).toHaveText('Suitcase');
    await audit(page, 'item-search');
  });
});
