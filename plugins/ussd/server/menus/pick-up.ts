import type { OfficeDetails, PickUp } from '@reunion/contracts';
import { choose, option } from '../questions.ts';
import { clip, ending, plain } from '../screen.ts';
import { type Call, deskLine } from './call.ts';

const PLACE_LENGTH = 100;
const NAME_LENGTH = 60;

export function placeOf({ name, address }: Pick<OfficeDetails, 'name' | 'address'>): string {
  return plain(`${name}, ${address}`);
}

interface Standing {
  id: string;
  /** The reference. */
  report: string;
  /** What leads to the office, which needs a screen of its own. */
  title: string;
}

export async function showPickUp(
  call: Call,
  pickUp: PickUp,
  { id, report, title }: Standing,
): Promise<string> {
  const { say } = call;
  switch (pickUp.state) {
    case 'moving':
      return ending(say('moving', { report }), deskLine(call));
    case 'missing':
      return ending(say('notSeen', { report }), deskLine(call));
    case 'sent': {
      const { trackingNumber, carrier } = pickUp;
      return ending(
        say('sent', { report }),
        plain(trackingNumber),
        clip(carrier, NAME_LENGTH),
        deskLine(call),
      );
    }
    case 'with-proxy':
      return ending(
        say('withProxy', { report, name: clip(pickUp.receiverName, NAME_LENGTH) }),
        deskLine(call),
      );
    default: {
      const { office } = pickUp;
      await choose(call, { id: `where ${id}`, title, options: [option('where', say('where'))] });
      const phone = plain(office.phone) || deskLine(call);
      return ending(clip(placeOf(office), PLACE_LENGTH), plain(office.hours), phone);
    }
  }
}
