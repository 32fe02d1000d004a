import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { FONTS } from './fonts.ts';
import type { Sheet } from './sheet.ts';

/** The text stays text, which can be searched, copied and read aloud. */
export function toPdf({ title, width, height, marks }: Sheet): Promise<Buffer> {
  const pdf = new PdfDocument({ size: [width, height], margin: 0, info: { Title: title } });
  for (const [weight, { bytes }] of Object.entries(FONTS)) pdf.registerFont(weight, bytes);

  for (const mark of marks) {
    if (mark.kind === 'shape') pdf.path(mark.path).fill(mark.colour);
    else if (mark.kind === 'picture') {
      const { x, y, ...size } = mark.area;
      pdf.image(mark.bytes, x, y, size);
    } else {
      pdf.font(mark.weight, mark.size).fillColor(mark.colour);
      pdf.text(mark.text, mark.x, mark.baseline, { baseline: 'alphabetic', lineBreak: false });
    }
  }
  pdf.end();
  return buffer(pdf);
}
