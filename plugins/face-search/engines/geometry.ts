/** In pixels from the top left corner, so the first pixel's centre is (0.5, 0.5). */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** An upright rectangle in pixels. */
export interface Region extends Size {
  centre: Point;
}

/** A turn, a zoom and a shift: (x, y) goes to (a·x − b·y, b·x + a·y) + origin. */
export interface Similarity {
  a: number;
  b: number;
  origin: Point;
}

/** A square of `side` pixels cut from a picture. `toPicture` says where its points come from. */
export interface View {
  side: number;
  toPicture: Similarity;
}

export function project({ a, b, origin }: Similarity, { x, y }: Point): Point {
  return { x: a * x - b * y + origin.x, y: b * x + a * y + origin.y };
}

export function zoomOf({ a, b }: Similarity): number {
  return Math.hypot(a, b);
}

export function centroid(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

export function regionAround(points: readonly Point[]): Region {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const first = { x: Math.min(...xs), y: Math.min(...ys) };
  const last = { x: Math.max(...xs), y: Math.max(...ys) };
  return { centre: centroid([first, last]), width: last.x - first.x, height: last.y - first.y };
}

/** The share of the smaller region that the other covers. */
export function overlap(one: Region, other: Region): number {
  const shared = (axis: keyof Point, extent: keyof Size): number => {
    const apart = Math.abs(one.centre[axis] - other.centre[axis]);
    const reach = (one[extent] + other[extent]) / 2;
    return Math.max(0, Math.min(reach - apart, one[extent], other[extent]));
  };
  const smaller = Math.min(one.width * one.height, other.width * other.height);
  return (shared('x', 'width') * shared('y', 'height')) / smaller;
}

/** The view of `span` picture pixels around a point, turned so that `angle` comes out level. */
export function viewAround(centre: Point, span: number, side: number, angle = 0): View {
  const a = (span / side) * Math.cos(angle);
  const b = (span / side) * Math.sin(angle);
  const origin = project({ a, b, origin: centre }, { x: -side / 2, y: -side / 2 });
  return { side, toPicture: { a, b, origin } };
}

/** The similarity that takes each point of `from` nearest to its partner, by least squares. */
export function fitSimilarity(from: readonly Point[], to: readonly Point[]): Similarity {
  const fromCentre = centroid(from);
  const toCentre = centroid(to);
  let dot = 0;
  let cross = 0;
  let spread = 0;
  for (const [index, source] of from.entries()) {
    const target = to[index];
    if (!target) throw new Error('Every point needs a partner');
    const x = source.x - fromCentre.x;
    const y = source.y - fromCentre.y;
    dot += x * (target.x - toCentre.x) + y * (target.y - toCentre.y);
    cross += x * (target.y - toCentre.y) - y * (target.x - toCentre.x);
    spread += x * x + y * y;
  }
  const a = dot / spread;
  const b = cross / spread;
  const origin = project({ a, b, origin: toCentre }, { x: -fromCentre.x, y: -fromCentre.y });
  return { a, b, origin };
}
