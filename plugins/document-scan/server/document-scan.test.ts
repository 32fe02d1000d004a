import { readdir } from 'node:fs/promises';
import { drawCard } from '@reunion/testing/documents';
import { formWith, scanDocument, startPortal, type TestPortal } from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

it('gives the values by the category’s keys, in the reader’s language, and keeps no photo', async () => {
  const { user } = portal.acme;
  const card = await drawCard({
    layout: 'id-stacked',
    font: 'tinos',
    surname: 'NIYONZIMA',
    givenNames: 'Jean Claude',
    number: '1 1990 8 0012345 0 67',
    placeOfIssue: 'Gasabo / Remera',
    hue: 40,
  });

  const { id, ...scan } = await scanDocument(user, card);
  const inFrench = await user.call('GET', `/plugins/document-scan/scans/${id}`, {
    headers: { 'accept-language': 'fr' },
  });
  await portal.acme.settle();

  expect(scan).toEqual({
    status: 'done',
    properties: {
      documentType: 'National ID',
      nameOnDocument: 'NIYONZIMA Jean Claude',
      documentNumber: '1199080012345067',
      placeOfIssue: 'Gasabo / Remera',
    },
  });
  expect(inFrench.body.properties.documentType).toBe('Carte d’identité');
  const files = await readdir(portal.dataDir, { recursive: true });
  expect(files.filter((name) => name.includes(portal.acme.id) && name.includes('.'))).toEqual([]);
  expect(portal.logs.join('')).not.toMatch(/NIYONZIMA|1199080012345067/);
});

it('names the cause when the file is no photo', async () => {
  const form = formWith('photo', [Buffer.from('%PDF-1.7')]);

  expect(
    await portal.acme.user.call('POST', '/plugins/document-scan/scans', { form }),
  ).toMatchObject({
    status: 422,
    body: { code: 'photo_not_an_image' },
  });
});
