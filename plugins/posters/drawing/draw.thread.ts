import { serveCalls } from '@reunion/plugin-sdk/thread';
import type { Drawing, Order } from './draw.ts';
import { drawLabelPages } from './label-pages.ts';
import { drawA4, drawSquare } from './poster.ts';
import { toPdf } from './to-pdf.ts';
import { toPng, toPreview } from './to-picture.ts';
import { Typesetter } from './typesetter.ts';

const PICTURES = { png: toPng, jpeg: toPreview };
const LAYOUTS = { a4: drawA4, square: drawSquare };

serveCalls(async (order: Order): Promise<Drawing> => {
  const setter = new Typesetter();
  const pages =
    'labels' in order
      ? drawLabelPages(setter, order)
      : [await LAYOUTS[order.layout](setter, order.poster)];
  const [first] = pages;
  if (!first) throw new Error('There is nothing to draw');
  const bytes = await (order.format === 'pdf' ? toPdf(pages) : PICTURES[order.format](first));
  return { bytes, losses: setter.losses };
});
