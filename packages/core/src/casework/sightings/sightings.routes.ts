import { type Page, sightingEndpoints, type SightingView } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { isStaff } from '../../model/report.policy.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { mapPageInTurn } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { photoResponse } from '../../reports/photos/photo-files.ts';
import { requireVisibleAttachment } from '../attachments/attachments.ts';
import { presentSentTip } from '../conversations/conversation.presenter.ts';
import { countTip } from '../conversations/message-limits.ts';
import { sendSighting } from './send-sighting.ts';
import { Sighting } from './sighting.entity.ts';
import { presentSighting } from './sighting.presenter.ts';
import { judgeSighting, listSightingsOf, listUnverified } from './sightings.ts';

// Past this, a sighting still goes without its photo.
const PHOTOS = { name: 'sighting-photos', max: 200, seconds: 60 * 60 };

async function countPhoto({ platform, tenant, viewer, client }: RequestScope): Promise<void> {
  if (isStaff(viewer)) return;
  await platform.rateLimits.counter(tenant.id, PHOTOS, viewer.userId ?? client.network).take();
}

function list(
  scope: RequestScope,
  find: (ctx: TenantContext) => Promise<Page<Sighting>>,
): Promise<Page<SightingView>> {
  return transaction(scope, async (ctx) =>
    mapPageInTurn(await find(ctx), (sighting) => presentSighting(ctx, sighting)),
  );
}

export const sightingRoutes: Route<RequestScope>[] = implement(sightingEndpoints, {
  'POST /reports/:id/sightings': async (scope, { params, headers, body, files }) => {
    if (files.length > 0) await countPhoto(scope);
    const { id, conversation } = await sendSighting(scope, params.id, body, files, {
      ...(await countTip(scope, params.id)),
      language: scope.client.language,
      idempotencyKey: headers['idempotency-key'],
    });
    return { id, tip: conversation && presentSentTip(scope, conversation) };
  },

  'GET /reports/:id/sightings': (scope, { params, query }) =>
    list(scope, (ctx) => listSightingsOf(ctx, params.id, query)),

  'GET /sightings': (scope, { query }) => list(scope, (ctx) => listUnverified(ctx, query)),

  'PATCH /sightings/:id': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentSighting(ctx, await judgeSighting(ctx, params.id, body)),
    ),

  'GET /attachments/:id': async (scope, { params: { id }, query }) => {
    await transaction(scope, (ctx) => requireVisibleAttachment(ctx, id));
    return photoResponse(scope, id, query.size);
  },
});
