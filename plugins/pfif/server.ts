import { definePlugin, defineRoutes } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { endpoints } from './endpoints.ts';
import { readSheet } from './format/read-sheet.ts';
import { isXml, readXml } from './format/read-xml.ts';
import { about } from './server/about.ts';
import { exportPeople } from './server/export.ts';
import { toImportRecord } from './server/to-import-record.ts';

export const pfif = definePlugin({
  id: 'pfif',
  ...about,
  settings: z.strictObject({}),
  access: () => 'staff',
  importFormat: {
    name: 'PFIF / Person Finder',
    subject: 'person',
    async *read(ctx, file) {
      for await (const record of isXml(file.bytes) ? readXml(file.bytes) : readSheet(file)) {
        yield toImportRecord(ctx, record);
      }
    },
  },
  routes: defineRoutes(endpoints, {
    'GET /export.xml': async (ctx, { query: { restricted = false } }) => {
      await ctx.audit('exported', ctx.newId(), restricted ? ['restricted'] : []);
      return {
        fileName: 'people.pfif.xml',
        contentType: 'application/xml',
        content: exportPeople(ctx, restricted),
      };
    },
  }),
});
