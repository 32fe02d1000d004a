// Kannel reports on a text by calling the address that came with it.
import { type PluginContext, Problem, type RouteContext } from '@reunion/plugin-sdk/server';

const DELIVERED = 1;
const UNDELIVERED = 2;
const REJECTED = 16;

/** The `dlr-mask`. */
export const FINAL_RESULTS = DELIVERED | UNDELIVERED | REJECTED;

/** The sealed id opens only in this tenant, and cannot be made into another. Kannel fills in `%d` and `%A`. */
export function deliveryAddress(ctx: PluginContext, id: string): string {
  return `${ctx.origin}/api/v1/plugins/kannel/deliveries/${ctx.seal(id)}?status=%d&answer=%A`;
}

function textIdOf(ctx: PluginContext, token: string): string {
  try {
    return ctx.unseal(token);
  } catch {
    throw new Problem('not_found');
  }
}

/** An SMPP receipt ends with the text's first letters, which may be a sign-in code. So only its state is kept. */
function reasonOf(answer: string): string {
  return /^NACK\/(.*)/.exec(answer)?.[1] ?? /\bstat:\w+( err:\w+)?/.exec(answer)?.[0] ?? '';
}

export async function takeDelivery(
  ctx: RouteContext,
  token: string,
  report: { status: string; answer: string },
): Promise<void> {
  const id = textIdOf(ctx, token);
  const status = Number(report.status);
  if (![DELIVERED, UNDELIVERED, REJECTED].includes(status)) return;

  const result = { delivered: status === DELIVERED, reason: reasonOf(report.answer) };
  await ctx.texts.reportDelivery({ id }, result);
}
