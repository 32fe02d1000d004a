import { hasRole, issue, type Language } from '@reunion/contracts';
import { defineRoutes, invalidField } from '@reunion/plugin-sdk/server';
import { endpoints } from '../endpoints.ts';
import { type Reading, scan } from './scan.ts';

const SCANS_AN_HOUR = { user: 30, staff: 600 };

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const KINDS: Record<NonNullable<Reading['kind']>, Record<Language, string>> = {
  nationalId: { en: 'National ID', fr: 'Carte d’identité', rw: 'Indangamuntu' },
  drivingLicence: { en: 'Driving licence', fr: 'Permis de conduire', rw: 'Uruhushya rwo gutwara' },
  passport: { en: 'Passport', fr: 'Passeport', rw: 'Pasiporo' },
};

export const routes = defineRoutes(endpoints, {
  'POST /scans': async (ctx, { files: [file] }) => {
    if (!file) throw invalidField('photo', issue('photo_required'));
    const max = SCANS_AN_HOUR[hasRole(ctx.viewer.role, 'staff') ? 'staff' : 'user'];
    await ctx.limit({ name: 'scans', max, seconds: 60 * 60 });
    return { id: await scan.ask(ctx, { file }) };
  },

  'GET /scans/:id': async (ctx, { params: { id } }) => {
    const { status, answer = {} } = await scan.read(ctx, id);
    const properties = {
      documentType: answer.kind && KINDS[answer.kind][ctx.language],
      nameOnDocument: answer.name,
      documentNumber: answer.number,
      placeOfIssue: answer.placeOfIssue,
    };
    return { id, status, properties };
  },
});
