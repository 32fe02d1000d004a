import { fillMessage, type PickUp } from '@reunion/contracts';
import { pickUpOfClaim, pickUpOfLoss } from '../model/pick-up.ts';
import type { TenantContext } from '../platform/context.ts';
import type { Subjects } from './channels.ts';
import { PICK_UP_STATES } from './notification-kinds.ts';
import type { NewsTexts } from './texts/news-texts.ts';
import type { MailKind } from './unsent-mail.entity.ts';

type Stored = Pick<Subjects, 'report' | 'conversation'> & { kind: MailKind | null };

/** News stores no place. It is read when the news is told, as the thing may have moved since. */
export async function pickUpOfNews(
  ctx: TenantContext,
  { kind, report, conversation }: Stored,
): Promise<PickUp | null> {
  const states = kind && PICK_UP_STATES[kind];
  if (!states || !report) return null;
  const pickUp = await (conversation
    ? pickUpOfClaim(ctx, conversation)
    : pickUpOfLoss(ctx, report));
  return pickUp && states.includes(pickUp.state) ? pickUp : null;
}

/** For a mail, or for staff to read out. */
export function describePickUp({ pickUp: texts }: NewsTexts, pickUp: PickUp): string[] {
  switch (pickUp.state) {
    case 'ready': {
      const { office } = pickUp;
      const parts = (['name', 'address', 'hours', 'phone'] as const).filter((part) => office[part]);
      return parts.map((part) => fillMessage(texts[part], office));
    }
    case 'moving':
    case 'missing':
      return [texts[pickUp.state]];
    case 'sent':
      return [texts.carrier, ...(pickUp.trackingNumber ? [texts.tracking] : [])].map((text) =>
        fillMessage(text, pickUp),
      );
    default:
      return [fillMessage(texts.proxy, pickUp)];
  }
}
