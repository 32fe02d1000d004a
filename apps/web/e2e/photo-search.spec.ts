import { CAST, drawPortrait } from '@reunion/face-search/portraits';
import {
  foundPerson,
  groupPhoto,
  lostPerson,
  makePartners,
  plainPhoto,
  samplePortrait,
  TestTenant,
} from '@reunion/testing';
import sharp from 'sharp';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, candidates, choosePhoto, heading } from './support/steps.ts';

test('an empty gallery, no face and no photo each get a clear answer', async ({ page, tenant }) => {
  await actAs(page, await tenant.signUp());
  await page.goto('/search/photo');
  await expect(button(page, 'Take a photo')).toBeVisible();
  await expect(page.getByText('tested on few African faces')).toBeVisible();
  await audit(page);

  await choosePhoto(page, Buffer.from('a shopping list'), 'list.jpg');
  await expect(page.getByRole('alert')).toContainText('“list.jpg” is not a JPEG');

  await choosePhoto(page, await plainPhoto());
  await expect(heading(page, 'No face found')).toBeVisible({ timeout: 60_000 });
  await audit(page);

  await page.getByRole('link', { name: 'Search with another photo' }).click();
  const methods: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/face-search/searches')) methods.push(request.method());
  });
  await choosePhoto(page, await samplePortrait(0));
  await expect(heading(page, 'There is nobody to compare with yet')).toBeVisible();
  expect(methods).toEqual(['POST']);
  await page.getByRole('link', { name: 'Report a missing person' }).click();
  await expect(page).toHaveURL('/reportform');
});

test('the searcher picks a face in a group photo', async ({ page, tenant }) => {
  await tenant.admin.postReport(lostPerson(), [await samplePortrait(1, 'other')]);
  await tenant.settle();
  await actAs(page, await tenant.signUp());

  await page.goto('/search/photo');
  await choosePhoto(page, await groupPhoto());
  const faces = page.getByRole('radio');
  await expect(faces).toHaveCount(3);
  await expect(candidates(page)).toHaveCount(0);

  await page.getByAltText('Your photo').locator('~ label').nth(1).tap();
  await expect(candidates(page)).toContainText(['Aline Uwase']);
  await audit(page);

  await page.keyboard.press('ArrowLeft');
  await expect(faces.first()).toBeChecked();
  await expect(heading(page, 'Nobody similar')).toBeVisible();
  await audit(page);

  await page.keyboard.press('ArrowRight');
  await page.reload();
  await expect(candidates(page)).toContainText([/Your photo cannot be shown here.*Aline Uwase/]);
});

test('a poor photo is named, and a second one on its side finds the person', async ({
  page,
  tenant,
}) => {
  await tenant.admin.postReport(lostPerson(), [await samplePortrait(1)]);
  await tenant.settle();
  await actAs(page, await tenant.signUp());
  const add = async (...photos: Buffer[]) => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Add a photo of the same person').click();
    const files = photos.map((buffer) => ({ name: 'more.jpg', mimeType: 'image/jpeg', buffer }));
    await (await chooser).setFiles(files);
  };
  await page.goto('/search/photo');

  await choosePhoto(
    page,
    await sharp(await samplePortrait(3))
      .linear(0.12, 0)
      .toBuffer(),
  );
  await expect(heading(page, 'The face is too dark to judge')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('Use a photo taken in daylight')).toBeVisible();
  await expect(heading(page, 'Nobody similar')).toBeHidden();
  await audit(page);

  const sideways = await sharp(await samplePortrait(1, 'other'))
    .rotate(90)
    .toBuffer();
  await add(sideways, sideways, sideways, sideways);
  await expect(page.getByRole('alert')).toContainText('Choose up to 4 photos');

  await add(sideways, await samplePortrait(1, 'other'));
  await expect(candidates(page)).toContainText([/Strong resemblance.*Aline Uwase/]);
  await expect(page.getByText('We compared 2 of your photos together')).toBeVisible();
  await audit(page);
});

test('a reporter is told that no face is in her photo, and others are not', async ({
  page,
  tenant,
}) => {
  const reporter = await tenant.signUp();
  const { id } = await reporter.postReport(lostPerson(), [await plainPhoto()]);
  const advice = page.getByText('A search by photo cannot find this report');
  await actAs(page, reporter);

  await page.goto(`/reports/${id}`);
  await expect(advice).toBeVisible({ timeout: 60_000 });
  await audit(page);

  await actAs(page, await tenant.signUp());
  await page.reload();
  await expect(heading(page, 'Aline Uwase')).toBeVisible();
  await expect(advice).toBeHidden();
});

test('staff see weak resemblances apart from the answer', async ({ page, tenant }) => {
  await tenant.admin.postReport(lostPerson(), [await samplePortrait(3)]);
  await tenant.settle();
  await actAs(page, tenant.admin);

  await page.goto('/dashboardadmin');
  await page.getByRole('link', { name: 'Run image search' }).click();
  await choosePhoto(page, await samplePortrait(1));

  await expect(heading(page, 'Nobody similar')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Weak resemblances' })).toContainText('Aline Uwase');
  await audit(page);
});

test('staff ask a partner by photo, and learn only how alike', async ({ page, server, tenant }) => {
  const hospital = await TestTenant.create(server, `${tenant.slug}-hospital`, {
    name: 'Valley Hospital',
  });
  await makePartners(tenant, hospital);
  await hospital.admin.postReport(foundPerson(), [await drawPortrait(CAST.therese.reported)]);
  await hospital.settle(60_000);
  await actAs(page, tenant.admin);
  await page.goto('/search/photo');
  await choosePhoto(page, await drawPortrait(CAST.therese.sample));

  await expect(page.getByText('Each partner’s audit log records')).toBeVisible();
  await audit(page, 'partners-ask');
  await button(page, 'Ask partners').click();
  const answers = page.getByRole('list', { name: 'What partners answered' });
  await expect(answers).toHaveText(/^Valley Hospital\s*Strong resemblance$/);
  await audit(page, 'partners-answer');

  await page.getByRole('link', { name: 'Report a found person' }).click();
  await expect(page).toHaveURL('/foundperson');
  await page.goBack();
  await expect(answers).toBeVisible();
});

test('a failed search can be run again with the same photo', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  // The engine cannot be made to fail from outside, so its first answer is stood in for.
  await page.route(
    '**/face-search/searches',
    (route) =>
      route.fulfill({
        json: { id: crypto.randomUUID(), status: 'failed', model: null, faces: [] },
      }),
    { times: 1 },
  );
  await page.goto('/search/photo');
  await choosePhoto(page, await plainPhoto());
  await expect(heading(page, 'The search did not finish')).toBeVisible();

  await button(page, 'Try again').click();
  await expect(heading(page, 'No face found')).toBeVisible({ timeout: 60_000 });
});
