import {
  bodyOf,
  formWith,
  importForm,
  type PeopledTenant,
  sendImport,
  zip,
} from '@reunion/testing/portal';
import { admins, type FeatureAccess, signedIn, staff } from './expectation.ts';

const SHEET = 'title,Date\nUmbrella,2026-03-01\nKeys,soon';

const draft = async ({ admin }: PeopledTenant): Promise<string> =>
  bodyOf(await sendImport(admin, SHEET)).id;

export const imports: FeatureAccess = {
  seed: draft,
  routes: {
    'GET /import-formats': { statuses: staff(200) },
    'POST /imports': { statuses: staff(201), form: async () => importForm(SHEET) },
    'GET /imports': { statuses: staff(200) },
    'GET /imports/:id': { statuses: staff(200), record: draft },
    'GET /imports/:id/known-rows': { statuses: staff(200), record: draft },
    'PATCH /imports/:id': { statuses: staff(200), record: draft, json: () => ({ options: {} }) },
    'PUT /imports/:id/photos': {
      statuses: staff(200),
      record: draft,
      form: async () => formWith('file', [await zip({ 'a.jpg': '' })]),
    },
    'POST /imports/:id/commit': { statuses: staff(202), record: draft },
    'POST /imports/:id/undo': { statuses: staff(409), record: draft },
    'DELETE /imports/:id': { statuses: staff(204), record: draft },
    'GET /imports/:id/rejected.csv': { statuses: staff(200), record: draft },
    'GET /exports/reports.csv': { statuses: staff(200) },
    'GET /exports/reports.xlsx': { statuses: staff(200) },
    'GET /exports/register.csv': { statuses: staff(200) },
    'GET /exports/register.xlsx': { statuses: staff(200) },
    'GET /exports/figures.csv': { statuses: staff(200) },
    'GET /exports/portal.zip': { statuses: admins(200) },
    'GET /me/data.zip': { statuses: signedIn(200) },
    'GET /plugins/pfif/export.xml': { statuses: staff(200) },
  },
};
