import { type PluginContext, Unreachable } from '@reunion/plugin-sdk/server';
import type { Message, Try } from '../endpoints.ts';
import type { Endpoint } from './endpoint-store.ts';
import { signedHeaders } from './secrets.ts';

function causeOf({ ok, status }: Response): Try['cause'] {
  if (ok) return null;
  if (status === 410) return 'gone';
  return status < 400 ? 'redirect' : 'rejected';
}

/** One try. A receiver's failure is its result, and no error: the job has done its work. */
export async function send(
  ctx: PluginContext,
  endpoint: Endpoint,
  { webhookId, type, at }: Message,
  data: object,
): Promise<Omit<Try, 'number'>> {
  const body = JSON.stringify({ type, timestamp: at, portal: ctx.origin, data });
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Reunion-Webhooks',
    ...signedHeaders(ctx, endpoint, webhookId, body),
  };

  const [startedAt, started] = [ctx.now().toISOString(), performance.now()];
  const result = await ctx.outside.fetch(endpoint.url, { method: 'POST', headers, body }).then(
    (answer) => ({ status: answer.status, cause: causeOf(answer) }),
    (error: unknown) => {
      if (error instanceof Unreachable) return { status: null, cause: error.reason };
      throw error;
    },
  );
  return { at: startedAt, milliseconds: Math.round(performance.now() - started), ...result };
}
