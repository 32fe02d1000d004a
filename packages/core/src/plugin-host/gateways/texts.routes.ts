import { issue, textEndpoints, type TextingView, type TextView } from '@reunion/contracts';
import { implement, invalidField, Problem, type Route } from '@reunion/contracts/server';
import { inLanguage } from '@reunion/plugin-sdk/server';
import { audit } from '../../model/audit.ts';
import { findPluginStates } from '../../model/plugin-state.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { textFolder } from '../../platform/mail/text-outbox.ts';
import { queueText } from '../../texting/queue-text.ts';
import { changeBudget, findBudget, hasRoom } from '../../texting/text-budget.ts';
import { TextMessage } from '../../texting/text-message.entity.ts';
import { gatewaysAmong, maskNumber, requireTextable } from '../../texting/text-reach.ts';

const TESTS = { name: 'test-texts', max: 20, seconds: 60 * 60 };

function presentText(text: TextMessage): TextView {
  const { id, purpose, kind, state, detail, gateway, segments } = text;
  // One that was outdated on its way may have arrived all the same.
  const failure = state === 'failed' ? text.failure : null;
  const [to, createdAt] = [maskNumber(text.phone), text.createdAt.toISOString()];
  return { id, to, purpose, kind, state, failure, detail, gateway, segments, createdAt };
}

async function presentTexting(ctx: TenantContext): Promise<TextingView> {
  const gateways = gatewaysAmong(await findPluginStates(ctx)).map(({ plugin }) => ({
    id: plugin.id,
    name: inLanguage(plugin.name, ctx.language ?? 'en'),
  }));
  const budget = await findBudget(ctx);
  const outbox = textFolder(ctx.platform.config) !== null;
  return { ...budget, takesCodes: hasRoom(budget, 'code'), gateways, outbox };
}

export const textRoutes: Route<RequestScope>[] = implement(textEndpoints, {
  'GET /tenant/texts': (scope) => transaction(scope, presentTexting),

  'PUT /tenant/texts': (scope, { body }) =>
    transaction(scope, async (ctx) => {
      await changeBudget(ctx, body);
      return presentTexting(ctx);
    }),

  'GET /texts': async (scope, { query }) => {
    const page = await paginate(query, ({ where, ...window }) =>
      transaction(scope, ({ em }) => em.find(TextMessage, where, window)),
    );
    return mapPage(page, presentText);
  },

  'GET /texts/:id': async (scope, { params }) => {
    const text = await transaction(scope, ({ em }) => em.findOne(TextMessage, params.id));
    if (!text) throw new Problem('not_found');
    return presentText(text);
  },

  'POST /texts/tests': async (scope, { body: { phone: typed, gateway = null } }) => {
    await scope.platform.rateLimits.counter(scope.tenant.id, TESTS, '').take();
    return transaction(scope, async (ctx) => {
      const phone = await requireTextable(ctx, typed);
      const on = gatewaysAmong(await findPluginStates(ctx)).map(({ plugin }) => plugin.id);
      if (gateway && !on.includes(gateway)) throw invalidField('gateway', issue('invalid'));
      if (!hasRoom(await findBudget(ctx), 'decision')) throw new Problem('texts_used_up');

      const { language } = scope.client;
      const text = queueText(ctx, { purpose: 'test', phone, language, gateway });
      audit(ctx, 'settings.text-tested', text.id);
      return presentText(text);
    });
  },
});
