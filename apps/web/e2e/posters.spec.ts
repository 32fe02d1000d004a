import { bodyOf, formWith, lostPerson, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/steps.ts';

test('a visitor sees a poster, and what it leaves out, before downloading it', async ({
  page,
  tenant,
}) => {
  const report = await tenant.admin.postReport(
    lostPerson({
      properties: { firstName: 'ሰላም', lastName: 'ⵜⴰⵍⴰ', age: 9 },
      comment: `${'She left school at noon with two friends. '.repeat(24)}She has asthma.`,
    }),
    [await plainPhoto()],
  );
  const notice = page.getByRole('status').filter({ hasText: 'Not everything is shown' });
  await page.goto(`/reports/${report.id}`);
  await page.getByRole('link', { name: 'Make a poster' }).click();

  await expect(page.getByRole('img', { name: 'The poster, as it will look' })).toBeVisible();
  await expect(notice).toContainText(/cannot be printed.*ⵜⴰⵍⴰ/);
  await expect(notice).not.toContainText('Shortened');
  await audit(page, 'poster-a4');

  await button(page, 'To share (square)').click();
  await expect(notice).toContainText(/Shortened to fit.*Comment/);
  await page.setViewportSize({ width: 1280, height: 800 });
  await audit(page, 'poster-square');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the picture to share' }).click();
  expect((await download).suggestedFilename()).toBe(`poster-${report.reference}.png`);
});

test('a guest is told when the poster will come, and then gets it', async ({ page, tenant }) => {
  const contact = { name: 'Mother', phone: '0788123456' };
  const form = formWith('photos', [await plainPhoto()], lostPerson({ contact }));
  const { id, accessKey } = bodyOf(await tenant.visitor.call('POST', '/guest-reports', { form }));
  const make = page.getByRole('link', { name: 'Make a poster' });
  await page.goto(`/guest/${id}#${accessKey}`);

  await expect(page.getByText(/^Once staff have checked.* make a poster/)).toBeVisible();
  await expect(make).toHaveCount(0);

  bodyOf(await tenant.admin.patch(`/reports/${id}`, { status: 'open' }));
  await page.reload();
  await audit(page, 'poster-next-step');
  await make.click();
  await expect(page.getByRole('link', { name: 'Download the PDF to print' })).toBeVisible();
});
