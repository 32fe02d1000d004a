import { bodyOf, missingChild, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button } from './support/steps.ts';
test('zz look', async ({ page, tenant }) => {
  const { admin } = tenant;
  const mother = await tenant.signUp();
  const a = await mother.postReport(missingChild({ occurredTime: '00:00' }), [await plainPhoto()]);
  const b = await admin.postReport(
    missingChild({ properties: { firstName: 'Teta', age: 5, sex: 'female' } }),
    [await plainPhoto()],
  );
  bodyOf(await admin.post(`/reports/${b.id}/alert`, {}));
  await page.goto(`/reports/${a.id}`);
  await button(page, 'I have seen this person').click();
  await expect(page.getByLabel('Where did you')).toBeVisible();
  await page.screenshot({ path: '/tmp/y/hB-shots/s-top.png' });
  bodyOf(await admin.patch(`/reports/${a.id}`, { status: 'resolved', outcome: 'deceased' }));
  for (const c of bodyOf(await admin.get('/calls')).items)
    console.log((await admin.post(`/calls/${c.id}/attempts`, { result: 'reached' })).status);
  console.log('visitor', (await tenant.visitor.get(`/reports/${a.id}`)).status);
  await actAs(page, mother);
  await page.reload();
  await expect.soft(page.getByText('We are so sorry')).toBeVisible();
  await audit(page, 'deceased');
  await page.setViewportSize({ width: 1280, height: 800 });
  await actAs(page, admin);
  await page.goto('/foundperson');
  await expect(page.getByLabel('Condition')).toBeVisible();
  await audit(page, 'wide-staff');
  await page.context().clearCookies();
  await page.goto('/');
  await audit(page, 'wide-home');
});
