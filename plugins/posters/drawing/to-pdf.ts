import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { FONTS, isMainFont } from './fonts.ts';
import { outlineOf } from './outlines.ts';
import type { Sheet, TextMark } from './sheet.ts';

const ON_BASELINE = { baseline: 'alphabetic', lineBreak: false } as const;
/** The PDF operator for text that is neither filled nor stroked. */
const INVISIBLE = '3 Tr';

/**
 * PDFKit cannot be told a direction, and takes two weights of a variable font for one. So a line
 * in another script goes in as outlines, and an unseen letter carries its words for copying.
 */
function writeLine(pdf: PDFKit.PDFDocument, mark: TextMark): void {
  const { runs, baseline, size, colour } = mark;
  pdf.fillColor(colour);
  if (runs.every(({ font, rightToLeft }) => isMainFont(font) && !rightToLeft)) {
    for (const { text, font, x } of runs) {
      pdf.font(font === FONTS.Bold.font ? 'Bold' : 'Regular', size);
      pdf.text(text, x, baseline, ON_BASELINE);
    }
    return;
  }
  pdf.path(outlineOf(mark)).fill();
  pdf.markContent('Span', { actual: mark.text });
  pdf.save().addContent(INVISIBLE);
  pdf.font('Regular', size).text('H', runs[0]?.x, baseline, ON_BASELINE).restore();
  pdf.endMarkedContent();
}

/** Latin text stays text, which can be searched, copied and read aloud. */
export function toPdf(pages: Sheet[]): Promise<Buffer> {
  const pdf = new PdfDocument({ autoFirstPage: false, info: { Title: pages[0]?.title } });
  for (const [weight, { bytes }] of Object.entries(FONTS)) pdf.registerFont(weight, bytes);

  for (const { width, height, marks } of pages) {
    pdf.addPage({ size: [width, height], margin: 0 });
    for (const mark of marks) {
      if (mark.kind === 'shape') pdf.path(mark.path).fill(mark.colour);
      else if (mark.kind === 'picture') {
        const { x, y, ...size } = mark.area;
        pdf.image(mark.bytes, x, y, size);
      } else writeLine(pdf, mark);
    }
  }
  pdf.end();
  return buffer(pdf);
}
