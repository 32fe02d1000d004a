import { messageEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import { mapPage } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { takeAll } from '../../platform/rate-limits.ts';
import { deleteMessage, listMessages, receiveMessage } from './messages.ts';

const FROM_SENDER = { name: 'messages-of-sender', max: 10, seconds: 60 * 60 };
// Wide enough for a camp. They mail nobody.
const FROM_NETWORK = { name: 'messages-of-network', max: 600, seconds: 60 * 60 };

export const messageRoutes: Route<RequestScope>[] = implement(messageEndpoints, {
  'POST /messages': async (scope, { body }) => {
    const { platform, tenant, client } = scope;
    await takeAll([
      platform.rateLimits.counter(
        tenant.id,
        FROM_SENDER,
        `${body.email || body.phone} ${client.network}`,
      ),
      platform.rateLimits.counter(tenant.id, FROM_NETWORK, client.network),
    ]);
    const { id } = await transaction(scope, (ctx) => receiveMessage(ctx, body));
    return { id };
  },

  'GET /messages': async (scope, { query }) => {
    const page = await transaction(scope, (ctx) => listMessages(ctx, query));
    return mapPage(page, ({ id, name, email, phone, text, createdAt }) => ({
      id,
      name,
      email,
      phone,
      text,
      createdAt: createdAt.toISOString(),
    }));
  },

  'DELETE /messages/:id': (scope, { params }) =>
    transaction(scope, (ctx) => deleteMessage(ctx, params.id)),
});
