import { setTimeout as sleep } from 'node:timers/promises';
import { Problem, type RouteContext } from '@reunion/plugin-sdk/server';

/** The others, such as Sent, Submitted and Buffered, are steps on the way. */
const FINAL = ['Success', 'Failed', 'Rejected', 'AbsentSubscriber', 'Expired'];

/** A report can overtake the answer that gave the text its id, so it waits for that to be stored. */
const PAUSES_MS = [0, 100, 400, 1500, 3000];

export async function takeDelivery(
  ctx: RouteContext,
  { id, status, failureReason }: { id: string; status: string; failureReason: string },
): Promise<void> {
  if (!FINAL.includes(status)) return;

  const result = { delivered: status === 'Success', reason: failureReason || status };
  for (const pause of PAUSES_MS) {
    await sleep(pause);
    if (await ctx.texts.reportDelivery({ gatewayId: id }, result)) return;
  }
  throw new Problem('not_found');
}
