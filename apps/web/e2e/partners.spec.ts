import type { Page } from '@playwright/test';
import { CAST, drawPortrait } from '@reunion/face-search/portraits';
import {
  type ApiClient,
  bodyOf,
  foundPerson,
  linkIn,
  lostPerson,
  mailsTo,
  makePartners,
  partnerMatches,
  reportAs,
  settleAll,
  TestTenant,
  waitFor,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, choosePhoto, fill, link } from './support/steps.ts';

const { reported: AT_HOME, sample: ELSEWHERE } = CAST.sandrine;
const HOSPITAL = 'Valley Hospital';

const main = (page: Page) => page.getByRole('main');
const dialog = (page: Page) => page.getByRole('dialog');
const banner = (page: Page) => page.getByRole('complementary', { name: 'Missing person alert' });

async function open(page: Page, person: ApiClient, path: string) {
  await page.context().clearCookies();
  await actAs(page, person);
  await page.goto(`http://${person.host}:${person.port}${path}`);
}

async function sendReport(page: Page): Promise<string> {
  await button(page, 'Send report').click();
  await link(page, 'View the report').click();
  await expect(page).toHaveURL(/\/reports\/[\w-]+$/);
  return new URL(page.url()).pathname;
}

test('a child whom the police miss is found at a partner’s hospital, and reunited', async ({
  page,
  server,
  tenant: police,
}) => {
  test.slow();
  const hospital = await TestTenant.create(server, `${police.slug}-hospital`, {
    name: HOSPITAL,
    settings: { contact: { phone: '+250 700 000 009', email: '', location: '' } },
  });
  const [officer, tracer] = [await police.signUp('staff'), await police.signUp('staff')];
  const [neighbour, nurse] = [await police.signUp(), await hospital.signUp('staff')];
  bodyOf(await tracer.put(`/staff/${tracer.id}/on-call`, { onCall: true }));
  bodyOf(await neighbour.put('/me/alert-areas', { places: [['Rwanda', 'Kigali', 'Gasabo']] }));
  const mail = ({ email }: { email: string }, subject: string) =>
    waitFor(subject, async () =>
      (await mailsTo(server.dataDir, email)).find((one) => one.subject?.startsWith(subject)),
    );

  await test.step('both admins ask to be partners', async () => {
    for (const [{ admin }, address, state] of [
      [police, server.url(hospital.slug), 'Waiting'],
      [hospital, police.slug, 'Active'],
    ] as const) {
      await open(page, admin, '/admin/partners');
      await fill(page, { 'The other portal’s address': address });
      await page.getByLabel('People', { exact: true }).check();
      await button(page, 'Ask to be partners').click();
      await expect(page.getByRole('list', { name: 'Partners and requests' })).toContainText(state);
    }
    await audit(page, 'partners-settings');
  });

  const lost = await test.step('the police report her', async () => {
    await open(page, officer, '/reportform');
    await choosePhoto(page, await drawPortrait(AT_HOME));
    await fill(page, {
      'First name': 'Keza',
      'Last name': 'Mukaruliza',
      Age: '14',
      District: 'Gasabo',
      'Name of who agreed': 'Claudine Mukamana',
      'Relationship to the person': 'Mother',
    });
    return sendReport(page);
  });

  await test.step('whoever is on call is alerted, takes the case and alerts the public', async () => {
    const alarm = await mail(tracer, 'Urgent, and nobody has taken it yet: Keza Mukaruliza');
    await open(page, tracer, linkIn(alarm, '/').pathname);
    await page.getByRole('button', { name: 'Take this case' }).click();
    await expect(page.getByRole('button', { name: 'Take this case' })).toBeHidden();
    await page.goto(lost);
    await button(page, 'Raise an alert').click();
    await expect(dialog(page)).toContainText('1 person has asked for these alerts.');
    await agree(page, 'Raise the alert');
    await mail(neighbour, 'Alert. Please help to find Keza Mukaruliza');
  });

  await test.step('a witness follows the banner, and sends a sighting with a photo', async () => {
    await open(page, police.visitor, '/');
    await banner(page)
      .getByRole('link', { name: /Keza Mukaruliza/ })
      .click();
    await button(page, 'I have seen this person').click();
    await page.getByLabel('Where did you see them?').fill('Kimironko bus park');
    await choosePhoto(page, await drawPortrait(ELSEWHERE));
    await expect(button(page, 'Remove the photo')).toBeVisible();
    await agree(page, 'Send');
    await expect(page.getByText('This device keeps the link')).toBeVisible();
    await police.settle(90_000);

    await open(page, tracer, '/desk/sightings');
    await expect(main(page)).toContainText('Kimironko bus park');
    await expect(main(page)).toContainText('The faces are very alike.');
  });

  const found = await test.step('the hospital files a patient with no name', async () => {
    await open(page, nurse, '/foundperson');
    await choosePhoto(page, await drawPortrait(ELSEWHERE));
    await page.getByLabel('Condition').selectOption('Unconscious');
    await fill(page, { Facility: 'Ward 3' });
    return sendReport(page);
  });

  await test.step('the face matches, and the hospital sees nothing of her', async () => {
    await settleAll(hospital, police);
    await open(page, nurse, '/desk/partners');
    await expect(main(page)).toContainText(`A possible match at The ${police.slug} portal`);
    await expect(main(page)).toContainText('The faces in the photos are very alike');
    await expect(main(page)).not.toContainText(/Keza|Mukaruliza|Gasabo|Confirm match/);
    await expect(main(page).locator('img[src*="/attachments/"]')).toHaveCount(0);
    expect(JSON.stringify(await partnerMatches(nurse))).not.toMatch(/Keza|Mukaruliza|Gasabo/);
  });

  await test.step('the police refer her first name, her age and her photo', async () => {
    await open(page, tracer, lost);
    await expect(main(page)).toContainText(`A possible match at ${HOSPITAL}`);
    await expect(link(page, '+250 700 000 009')).toBeVisible();
    await expect(main(page)).not.toContainText(/Ward 3|Unconscious/);
    await audit(page, 'partners-case');
    await button(page, 'Send a referral').click();
    await agree(page, 'Send referral');
    await expect(dialog(page).getByText('Tick something to send')).toBeInViewport();
    for (const label of ['Photo 1', /^First name: Keza/i, 'Age: 14'])
      await dialog(page).getByRole('checkbox', { name: label }).check();
    await fill(page, { Message: 'Her mother is with us.' });
    await audit(page, 'partners-referral');
    await agree(page, 'Send referral');
    await expect(page.getByRole('list', { name: 'Referrals' })).toContainText(
      `Sent to ${HOSPITAL}`,
    );
  });

  await test.step('the hospital sees only that, and confirms it from the keyboard', async () => {
    await mail(nurse, 'A partner has sent a referral');
    await page.setViewportSize({ width: 1280, height: 800 });
    await open(page, nurse, '/desk/partners');
    await expect(page.getByRole('list', { name: 'Referrals' })).toContainText(
      /Test Person.*Her mother is with us/,
    );
    await expect(page.getByRole('row', { name: /^First name/i })).toContainText('Keza');
    await expect(page.getByRole('row', { name: /^Age/ })).toContainText('14');
    await expect(page.getByRole('img', { name: /^Photo from/ })).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );
    await expect(main(page)).not.toContainText(/Mukaruliza|Gasabo|Claudine/);
    expect(JSON.stringify(await partnerMatches(nurse))).not.toMatch(/Mukaruliza|Gasabo|Claudine/);
    await expect(page.getByRole('button', { name: /declines contact/ })).toBeHidden();
    await audit(page, 'partners-desk');
    await page.keyboard.press('c');
    await agree(page, 'Confirm match');
    await expect(page).toHaveURL(new RegExp(`${found}/handover$`));
  });

  await test.step('the police wait for the handover, which closes both cases and the alert', async () => {
    await open(page, tracer, lost);
    await expect(main(page)).toContainText(`waits for ${HOSPITAL} to record the handover`);
    await audit(page, 'partners-waiting');

    await open(page, nurse, `${found}/handover`);
    await fill(page, {
      'Receiver’s full name': 'Claudine Mukamana',
      'How their identity was checked': 'National ID seen.',
      'Relationship to the child': 'Mother',
      'How you made sure of it': 'Birth certificate seen, and the child knew her at once.',
    });
    await button(page, 'Record the handover').click();
    await expect(page.getByRole('article')).toContainText('Claudine Mukamana');
    await mail(neighbour, 'The alert has ended');

    for (const [staff, path] of [
      [nurse, found],
      [tracer, lost],
    ] as const) {
      await open(page, staff, path);
      await expect(main(page)).toContainText('Reunited');
    }
    await open(page, police.visitor, '/');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(banner(page)).toBeHidden();
  });
});

test('an adult at a partner declines contact, which closes both cases', async ({
  page,
  server,
  tenant,
}) => {
  const shelter = await TestTenant.create(server, `${tenant.slug}-shelter`);
  await makePartners(tenant, shelter);
  const properties = { firstName: 'Thérèse', lastName: 'Mukaruliza', age: 34 };
  const lost = await tenant.admin.postReport(lostPerson({ properties, comment: 'Wears glasses' }));
  await shelter.admin.postReport(foundPerson({ properties }));
  await settleAll(shelter, tenant);
  const [match] = await partnerMatches(tenant.admin);
  bodyOf(
    await tenant.admin.post(`/partner-matches/${match!.id}/referrals`, {
      fields: ['properties.age', 'comment'],
    }),
  );
  bodyOf(await tenant.admin.patch(`/reports/${lost.id}`, { comment: '' }));
  await open(page, tenant.admin, `/reports/${lost.id}`);
  await expect(page.getByRole('list', { name: 'Referrals' })).toContainText('Age, Comment');

  await open(page, shelter.admin, '/desk/partners');
  await page.getByRole('button', { name: 'Located, but declines contact' }).click();
  await agree(page, 'Located, but declines contact');
  await expect(main(page)).toContainText('Closed with no contact: Thérèse Mukaruliza');
  await settleAll(shelter, tenant);
  expect(await reportAs(tenant.admin, lost)).toMatchObject({ outcome: 'declines-contact' });
});

test('a stale page decides nothing, and ending a partnership takes its matches', async ({
  page,
  server,
  tenant,
}) => {
  const hospital = await TestTenant.create(server, `${tenant.slug}-hospital`, { name: HOSPITAL });
  await makePartners(tenant, hospital);
  const properties = { firstName: 'Thérèse', lastName: 'Mukaruliza', age: 34 };
  const { id } = await tenant.admin.postReport(lostPerson({ properties }));
  await hospital.admin.postReport(foundPerson({ properties, condition: 'deceased' }));
  await settleAll(hospital, tenant);
  const [match] = await partnerMatches(hospital.admin);
  const path = `/partner-matches/${match!.id}`;
  const refer = async () =>
    bodyOf(await hospital.admin.post(`${path}/referrals`, { fields: ['condition'] }));

  await open(page, tenant.admin, `/reports/${id}`);
  await button(page, 'Not the same').click();
  await refer();
  await agree(page, 'Not the same');
  await expect(main(page)).toContainText('This match has changed or ended meanwhile.');
  await expect(page.getByRole('row', { name: /^Condition/ })).toContainText('Deceased');
  await audit(page, 'partners-stale');

  await button(page, 'Not the same').click();
  await agree(page, 'Not the same');
  await page.getByText('Weak and set aside').click();
  await expect(main(page)).toContainText(`A rejected match at ${HOSPITAL}`);
  await expect(page.getByRole('list', { name: 'Referrals' })).toBeHidden();

  await refer();
  await page.reload();
  await button(page, 'Confirm match').click();
  await expect(dialog(page)).toContainText('the family gets no message');
  await agree(page, 'Confirm match');
  await expect(link(page, 'Open the calls')).toHaveAttribute('href', new RegExp(`report=${id}`));

  await page.goto('/admin/partners');
  await button(page, 'End partnership').click();
  await expect(dialog(page)).toContainText('deleted on both sides');
  await audit(page, 'partners-end');
  await agree(page, 'End partnership');
  await expect(main(page)).toContainText('This portal has no partners');
  expect(await partnerMatches(tenant.admin, { id })).toEqual([]);
});
