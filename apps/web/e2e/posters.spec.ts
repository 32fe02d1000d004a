import { lostPerson, plainPhoto } from '@reunion/testing';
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
      comment: `${'She left school at noon with two friends. '.repeat(16)}She has asthma.`,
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
  await page.setViewportSize({ width: 360, height: 800 });
  await audit(page, 'poster-square');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the picture to share' }).click();
  expect((await download).suggestedFilename()).toBe(`poster-${report.reference}.png`);
});
