import {
  ApiClient,
  lostPerson,
  PASSWORD,
  readMail,
  type SamplePerson,
  samplePortrait,
  twoPhotosOfOnePerson,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import {
  actAs,
  button,
  candidates,
  choosePhoto,
  fill,
  followMenu,
  heading,
  submitCode,
  submitSignUp,
} from './support/steps.ts';

test('a missing person is found by photo, on their own portal only', async ({
  page,
  server,
  tenant,
}) => {
  const demo = server.url('demo');
  const account = { email: 'claudine@example.org', password: PASSWORD };
  const [photo, differentPhoto] = await twoPhotosOfOnePerson();
  const staffOf = (slug: string) =>
    new ApiClient(server.port, `${slug}.localhost`).signIn(`staff@${slug}.example`, 'reunion-demo');
  const indexed = (staff: ApiClient) =>
    expect
      .poll(async () => (await staff.get('/jobs/summary')).body, { timeout: 60_000 })
      .toEqual({ pending: 0, failed: 0 });
  const staff = await staffOf('demo');
  const postStranger = async (person: SamplePerson) =>
    staff.postReport(lostPerson(), [await samplePortrait(person)]);

  await postStranger(0);
  await postStranger(2);

  await test.step('sign up with the mailed code', async () => {
    await page.goto(`${demo}/signin`);
    await page.getByRole('link', { name: 'Register' }).click();
    await submitSignUp(page, account);
    await expect(page.getByText(server.dataDir)).toBeVisible();
    await audit(page);
    await submitCode(page, (await readMail(server.dataDir, account.email)).code);
    await expect(page.getByText('Logged in successfully')).toBeVisible();
    await expect(page).toHaveURL(`${demo}/dash`);
    await audit(page);
  });

  await test.step('report a missing person with a photo', async () => {
    await page.getByRole('link', { name: 'Report a lost item' }).click();
    await page.getByRole('link', { name: 'Someone is missing' }).click();
    await choosePhoto(page, photo);
    await fill(page, { 'First name': 'Solange', 'Last name': 'Ingabire', District: 'Gasabo' });
    await button(page, 'Send report').click();
    await expect(page.getByRole('dialog')).toContainText('Form submitted successfully!');
    await audit(page);
    await page.getByRole('link', { name: 'View the report' }).click();
    await expect(heading(page, 'Solange Ingabire')).toBeVisible();
  });
  const reportPath = new URL(page.url()).pathname;

  // Hers is now neither the oldest report nor the newest.
  await postStranger(3);
  await postStranger(4);
  await indexed(staff);

  await test.step('a different photo of her brings her report first', async () => {
    await followMenu(page, 'Search by photo');
    await choosePhoto(page, differentPhoto);

    await expect(candidates(page).first()).toContainText('Solange Ingabire');
    await expect(page.getByText(/^Face model: /)).toBeVisible();
    await expect(candidates(page).first()).toContainText(/(Strong|Possible) resemblance/);
    await expect(page.getByRole('main')).not.toContainText('%');
    await audit(page);
  });

  await test.step('the result is still there after a look at the report', async () => {
    await candidates(page).first().getByRole('link').click();
    await expect(page).toHaveURL(demo + reportPath);
    await button(page, 'Back').click();
    await expect(candidates(page).first().locator('img[src^="blob:"]')).toBeVisible();
  });

  await test.step('a second tenant sees none of it', async () => {
    const other = server.url(tenant.slug);
    await page.goto(`${other}/dash`);
    await expect(heading(page, 'Sign in')).toBeVisible();

    await actAs(page, tenant.admin);
    await page.goto(other + reportPath);
    await expect(heading(page, 'This report is not available')).toBeVisible();
    await page.goto(`${other}/products?q=Solange`);
    await expect(page.getByText('No report matches')).toBeVisible();
    await page.goto(`${other}/search/photo`);
    await choosePhoto(page, differentPhoto);
    await expect(heading(page, 'There is nobody to compare with yet')).toBeVisible();
  });
});
