import { ALL_OFFICES } from '../offices/office-filter.tsx';

/** The desk's calls, opened at this report's, whichever office it belongs to. */
export function callPathOf(reportId: string): string {
  return `/desk/calls?office=${ALL_OFFICES}&report=${reportId}`;
}
