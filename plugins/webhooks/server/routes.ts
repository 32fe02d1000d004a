import { defineRoutes, type RouteContext } from '@reunion/plugin-sdk/server';
import { endpoints } from '../endpoints.ts';
import { deliverJob } from './deliver.ts';
import { findEndpoint, listEndpoints, required } from './endpoint-store.ts';
import { presentEndpoint } from './endpoint.presenter.ts';
import { addEndpoint, deleteEndpoint, editEndpoint, rotateSecret } from './manage-endpoints.ts';
import { listMessages, logMessage } from './message-log.ts';
import { replay, replayFailuresJob } from './replay.ts';

/** An admin's button must not be a way to flood someone's server. */
const SENDS_BY_HAND = { name: 'sends', max: 60, seconds: 600 };

async function admitSending(ctx: RouteContext, endpointId: string): Promise<void> {
  required(await findEndpoint(ctx, endpointId));
  await ctx.limit(SENDS_BY_HAND);
}

export const routes = defineRoutes(endpoints, {
  'GET /endpoints': async (ctx) => ({
    items: (await listEndpoints(ctx)).map((endpoint) => presentEndpoint(ctx, endpoint)),
    nextCursor: null,
  }),
  'POST /endpoints': (ctx, { body }) => addEndpoint(ctx, body),
  'PATCH /endpoints/:id': (ctx, { params, body }) => editEndpoint(ctx, params.id, body),
  'DELETE /endpoints/:id': (ctx, { params }) => deleteEndpoint(ctx, params.id),
  'POST /endpoints/:id/secrets': (ctx, { params, body }) =>
    rotateSecret(ctx, params.id, body.overlapHours),

  async 'GET /endpoints/:id/messages'(ctx, { params: { id }, query }) {
    required(await findEndpoint(ctx, id));
    return listMessages(ctx, id, query);
  },

  async 'POST /endpoints/:id/tests'(ctx, { params: { id } }) {
    await admitSending(ctx, id);
    const at = ctx.now().toISOString();
    const message = await logMessage(ctx, id, {
      id: ctx.newId(),
      type: 'test',
      reportId: null,
      at,
    });
    await ctx.enqueue(deliverJob, { endpointId: id, messageId: message.id, number: 1 });
    await ctx.audit('test.sent', id);
    return message;
  },

  async 'POST /endpoints/:id/messages/:messageId/replays'(ctx, { params: { id, messageId } }) {
    await admitSending(ctx, id);
    const message = required(await replay(ctx, { endpointId: id, messageId }));
    await ctx.audit('message.replayed', id);
    return message;
  },

  async 'POST /endpoints/:id/replays'(ctx, { params: { id } }) {
    await admitSending(ctx, id);
    await ctx.enqueue(replayFailuresJob, { endpointId: id });
    await ctx.audit('failures.replayed', id);
  },
});
