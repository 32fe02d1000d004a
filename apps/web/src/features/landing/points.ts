import { Check, type LucideIcon } from 'lucide-react';

export interface Point {
  Icon: LucideIcon;
  title: string;
  text: string;
}

/** An admin writes one point a paragraph, and its first line is its heading. */
export function pointsIn(text: string): Point[] {
  return text.split(/\n\s*\n/).map((paragraph) => {
    const [title = '', ...lines] = paragraph.split('\n');
    return { Icon: Check, title, text: lines.join(' ') };
  });
}
