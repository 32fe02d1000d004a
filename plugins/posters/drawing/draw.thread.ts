import { serveCalls } from '@reunion/plugin-sdk/thread';
import type { Drawing, Order } from './draw.ts';
import { drawLabel } from './label.ts';
import { drawA4, drawSquare } from './poster.ts';
import { toPdf } from './to-pdf.ts';
import { toPng, toPreview } from './to-picture.ts';
import { Typesetter } from './typesetter.ts';

const WRITERS = { pdf: toPdf, png: toPng, jpeg: toPreview };
const LAYOUTS = { a4: drawA4, square: drawSquare };

serveCalls(async (order: Order): Promise<Drawing> => {
  const setter = new Typesetter();
  const sheet =
    'label' in order
      ? drawLabel(setter, order.label)
      : await LAYOUTS[order.layout](setter, order.poster);
  return { bytes: await WRITERS[order.format](sheet), losses: setter.losses };
});
