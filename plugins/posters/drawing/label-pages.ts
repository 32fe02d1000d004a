import { LABELS_ON_A4, type Paper } from '../paper.ts';
import { drawLabel, type Label, POINTS_PER_MILLIMETRE } from './label.ts';
import type { Sheet } from './sheet.ts';
import type { Typesetter } from './typesetter.ts';

/** In millimetres: the common sheet of 16, sold as L7162. */
const A4 = { width: 210, height: 297, left: 4.65, top: 12.9, across: 2, gap: 2.5 };
const CELL = { width: 99.1, height: 33.9 };
/** An office printer does not feed a sheet exactly. */
const INSET = 1.5;

export interface LabelBatch {
  labels: Label[];
  paper: Paper;
  /** How many places on the first sheet are already used. */
  skip: number;
}

function drawInPlace(setter: Typesetter, label: Label, place: number): Sheet {
  const millimetres = { width: CELL.width - 2 * INSET, height: CELL.height - 2 * INSET };
  const x = A4.left + (place % A4.across) * (CELL.width + A4.gap) + INSET;
  const y = A4.top + Math.floor(place / A4.across) * CELL.height + INSET;
  const corner = { x: x * POINTS_PER_MILLIMETRE, y: y * POINTS_PER_MILLIMETRE };
  return drawLabel(setter, { ...label, millimetres }, corner);
}

export function drawLabelPages(setter: Typesetter, { labels, paper, skip }: LabelBatch): Sheet[] {
  if (paper === 'roll') return labels.map((label) => drawLabel(setter, label));

  const pages: Sheet[] = [];
  for (const [at, label] of labels.entries()) {
    const drawn = drawInPlace(setter, label, (skip + at) % LABELS_ON_A4);
    const page = (pages[Math.floor((skip + at) / LABELS_ON_A4)] ??= {
      ...drawn,
      width: A4.width * POINTS_PER_MILLIMETRE,
      height: A4.height * POINTS_PER_MILLIMETRE,
      marks: [],
    });
    page.marks.push(...drawn.marks);
  }
  return pages;
}
