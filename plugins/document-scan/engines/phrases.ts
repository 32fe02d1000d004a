import type { Blot } from './ink.ts';

/** In the photo as it would be if it were turned so that the writing ran level. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Writing with no wide gap in it. */
export interface Phrase extends Box {
  /** From the left. */
  marks: Box[];
  /** Of its taller letters. */
  height: number;
  /** Perspective leaves each phrase a slope of its own. */
  slope: number;
  /** The height of its middle line at its left end. */
  middle: number;
}

const SMALLEST_LETTER = 7;
const LARGEST_LETTER = 130;
/** In letter heights. */
const WIDEST_GAP = 1.25;
/** A photo of gravel has more, and nothing to read. */
const MOST_MARKS = 4000;

const heightOf = (box: Box): number => box.bottom - box.top;
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;
}

function around(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    right: Math.max(...boxes.map(({ right }) => right)),
    top: Math.min(...boxes.map(({ top }) => top)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

function boxOf({ xs, ys }: Blot, angle: number): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const [index, x] of xs.entries()) {
    const y = ys[index] ?? 0;
    const [along, down] = [x * cos + y * sin, y * cos - x * sin];
    box.left = Math.min(box.left, along - 0.5);
    box.right = Math.max(box.right, along + 0.5);
    box.top = Math.min(box.top, down - 0.5);
    box.bottom = Math.max(box.bottom, down + 0.5);
  }
  return box;
}

function continues(marks: Box[], next: Box): boolean {
  const end = around(marks.slice(-3));
  const [shorter, taller] = [
    Math.min(heightOf(end), heightOf(next)),
    Math.max(heightOf(end), heightOf(next)),
  ];
  const overlap = Math.min(end.bottom, next.bottom) - Math.max(end.top, next.top);
  return (
    next.left - end.right < WIDEST_GAP * taller && overlap > 0.6 * shorter && taller < 2.6 * shorter
  );
}

function toPhrase(marks: Box[]): Phrase {
  const box = around(marks);
  const points = marks.map((mark) => ({ x: (mark.left + mark.right) / 2, y: mark.bottom }));
  // The median over pairs of letters, which the few that hang below the line do not move.
  const slopes = points.flatMap((a) =>
    points
      .filter((b) => b.x - a.x > (box.right - box.left) / 3)
      .map((b) => (b.y - a.y) / (b.x - a.x)),
  );
  const slope = marks.length > 5 ? quantile(slopes, 0.5) : 0;
  const level = (y: number, mark: Box): number =>
    y - slope * (mean([mark.left, mark.right]) - box.left);
  const foot = quantile(
    marks.map((mark) => level(mark.bottom, mark)),
    0.5,
  );
  const head = quantile(
    marks.map((mark) => level(mark.top, mark)),
    0.15,
  );
  return { ...box, marks, slope, height: foot - head, middle: (foot + head) / 2 };
}

/** From the top. */
export function findPhrases(blots: Blot[], angle: number): Phrase[] {
  const marks = blots
    .map((blot) => boxOf(blot, angle))
    .filter((box) => heightOf(box) >= SMALLEST_LETTER && heightOf(box) <= LARGEST_LETTER)
    .slice(0, MOST_MARKS)
    .sort((a, b) => a.left - b.left);

  const rows: Box[][] = [];
  for (const mark of marks) {
    const [row] = rows
      .filter((other) => continues(other, mark))
      .sort((a, b) => b.length - a.length);
    if (row) row.push(mark);
    else rows.push([mark]);
  }
  return rows
    .map(toPhrase)
    .filter(({ left, right, height }) => height >= SMALLEST_LETTER && right - left > 1.8 * height)
    .sort((a, b) => a.middle - b.middle);
}
