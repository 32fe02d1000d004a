import { fitText, type TextStyle } from './fit-text.ts';
import { area, qrCode } from './shapes.ts';
import type { Area, Sheet } from './sheet.ts';
import type { Typesetter } from './typesetter.ts';

export interface Label {
  millimetres: { width: number; height: number };
  reference: string;
  title: string;
  details: string;
  /** Empty if it is at none. */
  office: string;
  url: string;
}

export const POINTS_PER_MILLIMETRE = 72 / 25.4;
/** What label printers print at. */
const DOTS_PER_INCH = 300;

/** All black, since label printers have no grey. `corner` is its place on a larger page. */
export function drawLabel(setter: Typesetter, label: Label, corner = { x: 0, y: 0 }): Sheet {
  const width = label.millimetres.width * POINTS_PER_MILLIMETRE;
  const height = label.millimetres.height * POINTS_PER_MILLIMETRE;
  const row = (from: number, share: number): Area =>
    area(corner.x + height, corner.y + from * height, width - height * 1.06, share * height);
  const colour = '#000';
  const small: TextStyle = { sizes: [height * 0.1, 6], colour };
  const marks = [
    ...qrCode(label.url, corner.x + height * 0.02, corner.y + height * 0.02, height * 0.96),
    ...fitText(setter, label.reference, row(0.06, 0.26), {
      sizes: [height * 0.21, 8],
      weight: 'Bold',
      colour,
    }),
    ...fitText(setter, label.title, row(0.33, label.office ? 0.29 : 0.34), {
      sizes: [height * 0.135, 7],
      colour,
    }),
    ...(label.office
      ? fitText(setter, [label.details, label.office], row(0.63, 0.32), small)
      : fitText(setter, label.details, row(0.68, 0.26), small)),
  ];
  return { width, height, title: label.reference, pixelsPerPoint: DOTS_PER_INCH / 72, marks };
}
