import { MAX_PAGE_SIZE, type ReportView } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { CallApi } from '../current-api.ts';
import { type LegacyCall, type LegacyCalls, listAnswer, longList } from './legacy-call.ts';
import { changesOf, newReportOf, statusChangeOf } from './read-record.ts';
import { flagOf, PLACE_PARTS } from './read-values.ts';
import {
  FOUND_DOCUMENT,
  FOUND_PERSON,
  LOST_DOCUMENT,
  LOST_PERSON,
  type RecordKind,
} from './record-kinds.ts';
import { presentRecord } from './record.presenter.ts';

function errorKeysOf({ properties, date, place }: RecordKind): Record<string, string> {
  return {
    ...Object.fromEntries([
      ...Object.entries(properties).map(([key, name]) => [`properties.${key}`, name]),
      ...PLACE_PARTS.map((part, level) => [`place.${level}`, `${place}.${part}`]),
    ]),
    'contact.email': 'Email',
    occurredOn: date,
    place,
    comment: 'Comment',
    photos: 'file',
  };
}

/** Each path has its own collection, so the id of another kind of report is not found there. */
async function findRecord(api: CallApi, kind: RecordKind, id: unknown): Promise<ReportView> {
  const report = await api('GET /reports/:id', { params: { id } });
  if (report.category !== kind.category || report.direction !== kind.direction) {
    throw new Problem('not_found');
  }
  return report;
}

/** An old client goes on sending a field that the tenant has removed, so it is no longer read. */
async function findAsked(
  api: CallApi,
  kind: RecordKind,
): Promise<{ asked: RecordKind; publicKeys: string[] }> {
  // The oldest come first, and every tenant starts with the two categories that are needed here.
  const { items } = await api('GET /categories', { query: { limit: MAX_PAGE_SIZE } });
  const properties = items.find(({ key }) => key === kind.category)?.properties ?? [];
  const names = Object.entries(kind.properties).filter(([key]) =>
    properties.some((own) => own.key === key),
  );
  return {
    asked: { ...kind, properties: Object.fromEntries(names) },
    publicKeys: properties
      .filter(({ visibility }) => visibility === 'public')
      .map(({ key }) => key),
  };
}

function list(kind: RecordKind, name: string): LegacyCall {
  const { category, direction } = kind;
  return {
    via: 'GET /reports',
    async answer({ scope, api, cursor }) {
      const { items, nextCursor } = await longList(cursor, (page) =>
        api('GET /reports', { query: { ...page, category, direction } }),
      );
      const records = items.map((report) => presentRecord(scope, kind, report));
      return listAnswer(name, records, nextCursor);
    },
  };
}

function post(kind: RecordKind): LegacyCall {
  return {
    via: 'POST /reports',
    errorKeys: errorKeysOf(kind),
    async answer({ scope, api, headers, fields, files }) {
      // Read first, so that a bad flag leaves no report behind. A retry must not reopen one.
      const flag = flagOf(fields, kind.flag) || undefined;
      const { asked } = await findAsked(api, kind);
      const body = newReportOf(scope, asked, fields);
      let report = await api('POST /reports', { headers, body, files });

      const change = statusChangeOf(report, flag);
      if (change) {
        const params = { id: report.id };
        // A child needs a handover. The report has been posted all the same, and its flag says so.
        const { outcomes } = await api('GET /reports/:id/outcomes', { params });
        if (outcomes.some((outcome) => outcome === change.outcome)) {
          report = await api('PATCH /reports/:id', { params, body: change });
        }
      }

      const record = presentRecord(scope, kind, report);
      return {
        status: 201,
        body: { message: 'The report has been posted.', [kind.answerField]: record },
      };
    },
  };
}

function patch(kind: RecordKind): LegacyCall {
  return {
    via: 'PATCH /reports/:id',
    errorKeys: errorKeysOf(kind),
    async answer({ scope, api, id, fields, files }) {
      const report = await findRecord(api, kind, id);
      const { asked, publicKeys } = await findAsked(api, kind);
      const replaced = report.photos.filter(({ staffOnly }) => !staffOnly).slice(0, files.length);
      const body = {
        ...changesOf(scope, asked, fields, { report, publicKeys }),
        removePhotos: replaced.map((photo) => photo.id),
      };
      const edited = await api('PATCH /reports/:id', { params: { id }, body, files });
      const record = presentRecord(scope, kind, edited);
      return { body: { message: 'The report has been updated.', [kind.answerField]: record } };
    },
  };
}

function remove(kind: RecordKind): LegacyCall {
  return {
    via: 'DELETE /reports/:id',
    async answer({ api, id }) {
      await findRecord(api, kind, id);
      await api('DELETE /reports/:id', { params: { id } });
      return { body: { message: 'The report has been deleted.' } };
    },
  };
}

export const reportCalls: LegacyCalls = {
  'GET /missingPeople': list(LOST_PERSON, 'people'),
  'POST /missingPerson': post(LOST_PERSON),
  'PATCH /missingPerson': patch(LOST_PERSON),
  'DELETE /missingPerson': remove(LOST_PERSON),

  'GET /foundMissingPeople': list(FOUND_PERSON, 'missedPeople'),
  'POST /foundMissingPerson': post(FOUND_PERSON),
  'PATCH /foundMissingPerson': patch(FOUND_PERSON),
  'DELETE /foundMissingPerson': remove(FOUND_PERSON),

  'GET /lost': list(LOST_DOCUMENT, 'documents'),
  'POST /lost': post(LOST_DOCUMENT),
  'PATCH /lost': patch(LOST_DOCUMENT),
  'DELETE /lost': remove(LOST_DOCUMENT),

  'GET /foundDocuments': list(FOUND_DOCUMENT, 'foundDocuments'),
  'POST /foundDocument': post(FOUND_DOCUMENT),
  'PATCH /foundDocument': patch(FOUND_DOCUMENT),
  'DELETE /foundDocument': remove(FOUND_DOCUMENT),
};
