import {
  callbackKey,
  defineRoutes,
  type PluginContext,
  replaceCallbackKey,
  requireCallbackKey,
} from '@reunion/plugin-sdk/server';
import { endpoints, type Setup } from '../endpoints.ts';
import { takeDelivery } from './deliveries.ts';
import { isSandbox, settings } from './settings.ts';

async function presentSetup(ctx: PluginContext): Promise<Setup> {
  const key = await callbackKey(ctx);
  const base = `${ctx.origin}/api/v1/plugins/africas-talking`;
  return {
    deliveries: `${base}/deliveries/${key}`,
    replies: `${base}/replies/${key}`,
    optOuts: `${base}/opt-outs/${key}`,
    sandbox: isSandbox(ctx.settings(settings).username),
  };
}

export const routes = defineRoutes(endpoints, {
  'GET /setup': presentSetup,

  'POST /callback-keys': async (ctx) => {
    await replaceCallbackKey(ctx);
    return presentSetup(ctx);
  },

  'POST /deliveries/:key': async (ctx, { params, body }) => {
    await requireCallbackKey(ctx, params.key);
    await takeDelivery(ctx, body);
    return '';
  },

  'POST /replies/:key': async (ctx, { params, body }) => {
    await requireCallbackKey(ctx, params.key);
    await ctx.texts.receive(body.from, body.text);
    return '';
  },

  'POST /opt-outs/:key': async (ctx, { params, body }) => {
    await requireCallbackKey(ctx, params.key);
    await ctx.texts.receive(body.phoneNumber, 'STOP');
    return '';
  },
});
