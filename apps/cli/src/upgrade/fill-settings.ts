import type { EditableCategory, PropertyDefinition } from '@reunion/contracts';
import {
  bodyOf,
  enrolInTwoStep,
  formWith,
  foundItem,
  FULL_PLACE,
  importFile,
  invitationSecret,
  lostPerson,
  startOpenIdProvider,
  type WebhookReceiver,
} from '@reunion/testing';
import type { Drawing } from '../demo/drawings.ts';
import { smallDrawing } from './fill-casework.ts';
import type { Secrets } from './fixture.ts';
import type { PortalRecorder } from './portal-recorder.ts';

export async function editPersonProperty(
  { tenant: { admin } }: PortalRecorder,
  propertyKey: string,
  changes: Partial<PropertyDefinition>,
): Promise<void> {
  const category = bodyOf(await admin.get<EditableCategory>('/categories/person'));
  const properties = category.properties.map((property) =>
    property.key === propertyKey ? { ...property, ...changes } : property,
  );
  bodyOf(await admin.put('/categories/person', { ...category, properties, confirmWider: true }));
}

export async function postMissingWithRace(portal: PortalRecorder): Promise<void> {
  const properties = { firstName: 'Amina', lastName: 'Rahman', age: 33, race: 'Asian' };
  await portal.post('missingWithRace', portal.tenant.admin, lostPerson({ properties }));
  portal.searches.push({ as: 'visitor', q: 'rahman', finds: 'missingWithRace' });
}

export async function uploadPicture(
  { tenant: { admin } }: PortalRecorder,
  slot: string,
  drawing: Drawing,
): Promise<void> {
  const form = formWith('photo', [await smallDrawing(drawing)]);
  bodyOf(await admin.call('PUT', `/tenant/pictures/${slot}`, { form }));
}

async function addSignOn({ tenant: { admin, visitor } }: PortalRecorder): Promise<void> {
  const provider = await startOpenIdProvider([`http://${admin.host}:${admin.port}/sign-on`]);
  try {
    const claims = { email: 'sso@airport.example', email_verified: true, name: 'Sam Oti' };
    provider.people.set('sam', claims);
    const settings = { ...provider.settings, label: 'Airport ID', newAccountRole: 'user' };
    bodyOf(await admin.put('/tenant/sign-on', settings));
    const { search } = await provider.signIn(bodyOf(await visitor.post('/sign-ons')).url, 'sam');
    bodyOf(await visitor.post('/sign-ons/finish', { query: search }));
  } finally {
    await provider.stop();
  }
}

async function addImports(portal: PortalRecorder): Promise<void> {
  const { tenant } = portal;
  await importFile(tenant, 'title,Date\nPushchair,2026-03-01\nKeys,soon');
  await importFile(
    tenant,
    'person_record_id,full_name,source_date\nexample.org/1,Ana Silva,2026-01-01',
    { category: 'person', format: 'pfif' },
  );
  for (const { id, subject } of await tenant.admin.listReports('direction=found')) {
    portal.name(subject === 'person' ? 'importedFoundPerson' : 'importedItem', id);
  }
}

/** It is switched off at the end, so that whoever opens the fixture sends nothing. */
async function addWebhook(portal: PortalRecorder, { url }: WebhookReceiver): Promise<void> {
  const { admin } = portal.tenant;
  const endpoints = '/plugins/webhooks/endpoints';
  const { id } = bodyOf(await admin.post(endpoints, { url: `${url}/hook`, view: 'staff' }));
  bodyOf(await admin.post(`${endpoints}/${id}/tests`));
  await portal.tenant.settle();
  bodyOf(await admin.patch(`${endpoints}/${id}`, { enabled: false }));
  portal.paths.push(endpoints, `${endpoints}/${id}/messages`);
}

/** All that an admin can set up. */
export async function fillSettings(
  portal: PortalRecorder,
  dataDir: string,
  receiver: WebhookReceiver,
): Promise<Omit<Secrets, 'operatorEmail'>> {
  const { admin, visitor } = portal.tenant;
  await addImports(portal);
  await addSignOn(portal);
  await addWebhook(portal, receiver);
  await uploadPicture(portal, 'logo', 'suitcase');
  await uploadPicture(portal, 'hero', 'backpack');
  bodyOf(
    await admin.patch('/tenant', { about: { en: 'Open daily', fr: 'Ouvert tous les jours' } }),
  );
  bodyOf(await admin.put('/tenant/domain', { domain: 'lost.airport.example' }));
  const thanks = { enabled: true, settings: { line: 'Thanks' } };
  bodyOf(await admin.put('/tenant/plugins/thank-you', thanks));
  bodyOf(await visitor.post('/messages', { name: 'Bo', email: 'bo@example.org', text: 'Hello' }));

  const pets = { key: 'pet', name: 'Pet', subject: 'item', properties: [] };
  bodyOf(await admin.post('/categories', pets));
  const parent = FULL_PLACE.slice(0, -1);
  bodyOf(await admin.post('/places', { parent, names: ['Cargo Hall'] }));
  await portal.post('atOwnPlace', admin, foundItem({ place: [...parent, 'Cargo Hall'] }));
  portal.paths.push('/categories/pet', '/places/search?q=cargo');

  const email = 'invited@airport.example';
  bodyOf(await admin.post('/invitations', { email, role: 'staff' }));
  const key = { name: 'Kiosk', scopes: ['reports:read'] };
  const twoStep = await enrolInTwoStep(await portal.signUp('twoStep', 'Tom Rwema', 'staff'));
  return {
    apiKey: bodyOf(await admin.post('/api-keys', key)).secret,
    invitation: await invitationSecret(dataDir, email),
    twoStepKey: twoStep.key,
    recoveryCode: twoStep.recoveryCodes[0] ?? '',
  };
}
