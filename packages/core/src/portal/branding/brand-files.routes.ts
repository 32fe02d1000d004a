import { brandFileEndpoints, type BrandSlot, type FileResponse } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { brandFileName } from '../../model/tenant.entity.ts';
import type { TenantScope } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { fillSlot, setPicture, setVideo } from './change-brand-files.ts';

/** Only a file that is in one of these slots now is served. */
function fileIn(
  { platform, tenant }: TenantScope,
  slots: BrandSlot[],
  id: string,
): Omit<FileResponse, 'embeddable'> {
  const file = slots.map((slot) => tenant.settings.brandFiles[slot]).find((one) => one?.id === id);
  if (!file) throw new Problem('not_found');
  return {
    contentType: file.type,
    etag: id,
    size: file.bytes,
    // A generator, so that the file is not opened for an answer that sends no body.
    async *stream(range) {
      yield* await platform.files.stream(tenant.id, brandFileName(id), range);
    },
  };
}

export const brandFileRoutes: Route<RequestScope>[] = implement(brandFileEndpoints, {
  'PUT /tenant/pictures/:slot': (scope, { params, files }) =>
    setPicture(scope, params.slot, files[0]),
  'DELETE /tenant/pictures/:slot': (scope, { params }) => fillSlot(scope, params.slot),

  'PUT /tenant/video': (scope, { files }) => setVideo(scope, files[0]),
  'DELETE /tenant/video': (scope) => fillSlot(scope, 'video'),

  'GET /brand/marks/:id': async (scope, { params }) => ({
    ...fileIn(scope, ['logo', 'icon'], params.id),
    embeddable: true,
  }),
  'GET /brand/media/:id': async (scope, { params }) => ({
    ...fileIn(scope, ['hero', 'video'], params.id),
    embeddable: false,
  }),
});
