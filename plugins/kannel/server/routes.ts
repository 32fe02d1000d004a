import {
  callbackKey,
  defineRoutes,
  type PluginContext,
  replaceCallbackKey,
  requireCallbackKey,
} from '@reunion/plugin-sdk/server';
import { endpoints } from '../endpoints.ts';
import { takeDelivery } from './deliveries.ts';

async function presentSetup(ctx: PluginContext): Promise<{ configuration: string }> {
  const replies = `${ctx.origin}/api/v1/plugins/kannel/replies/${await callbackKey(ctx)}`;
  const configuration = `# Add to group = smsbox
mo-recode = true
http-request-retry = 10
http-queue-delay = 30

# Add to group = sendsms-user
max-messages = 5
concatenation = true

# A new group
group = sms-service
keyword = default
catch-all = true
max-messages = 0
get-url = "${replies}?from=%p&text=%a"
`;
  return { configuration };
}

/** Most networks leave out the plus. A national number is shorter, or starts with a zero. */
function withPlus(number: string): string {
  return /^[1-9]\d{10,14}$/.test(number) ? `+${number}` : number;
}

export const routes = defineRoutes(endpoints, {
  'GET /setup': presentSetup,

  'POST /callback-keys': async (ctx) => {
    await replaceCallbackKey(ctx);
    return presentSetup(ctx);
  },

  'GET /deliveries/:token': async (ctx, { params, query }) => {
    await takeDelivery(ctx, params.token, query);
    return '';
  },

  'GET /replies/:key': async (ctx, { params, query }) => {
    await requireCallbackKey(ctx, params.key);
    await ctx.texts.receive(withPlus(query.from), query.text);
    // Kannel would text any words back to the phone.
    return '';
  },
});
