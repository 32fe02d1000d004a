import { phoneSchema } from '@reunion/contracts';
import type { Texts } from '@reunion/plugin-sdk/server';
import { validate as isId } from 'uuid';
import { stopTexts } from '../../notify/muted-alerts.ts';
import { lockText, recordDelivery } from '../../notify/text-outcomes.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { wordsOf } from '../../platform/spelling.ts';

const STOP = ['stop', 'arret', 'hagarika'];
const START = ['start', 'tangira'];

export function createPluginTexts(scope: TenantScope, pluginId: string): Texts {
  return {
    async reportDelivery(which, result) {
      if ('id' in which && !isId(which.id)) return false;
      return transaction(scope, async (ctx) => {
        const text = await lockText(ctx, { ...which, gateway: pluginId });
        if (text) await recordDelivery(ctx, text, result);
        return text !== null;
      });
    },
    async receive(from, text) {
      const phone = phoneSchema(scope.tenant.settings.country).safeParse(from).data;
      const [first = ''] = wordsOf(text);
      const says = (words: string[]): boolean => words.flatMap(wordsOf).includes(first);
      if (phone && says([...STOP, ...START]))
        await transaction(scope, (ctx) => stopTexts(ctx, phone, says(STOP)));
    },
  };
}
