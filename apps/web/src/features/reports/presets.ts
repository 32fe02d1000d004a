import type { Direction } from '@reunion/contracts';

/** A report form with an address of its own. Every portal has these categories. */
export interface ReportPreset {
  /** Also the key of its texts. */
  path: 'reportform' | 'lostform' | 'foundperson' | 'founddoc';
  category: 'person' | 'document';
  direction: Direction;
}

export const REPORT_PRESETS: ReportPreset[] = [
  { path: 'reportform', category: 'person', direction: 'lost' },
  { path: 'lostform', category: 'document', direction: 'lost' },
  { path: 'foundperson', category: 'person', direction: 'found' },
  { path: 'founddoc', category: 'document', direction: 'found' },
];
