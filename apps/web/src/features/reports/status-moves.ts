import type { ReportChanges, ReportStatus } from '@reunion/contracts';
import { Eye, EyeOff, type LucideIcon, RotateCcw } from 'lucide-react';

/** A change of status that takes one press. */
export interface StatusMove {
  name: 'publish' | 'hide' | 'reopen';
  icon: LucideIcon;
  to: ReportChanges['status'];
}

const PUBLISH: StatusMove = { name: 'publish', icon: Eye, to: 'open' };
const HIDE: StatusMove = { name: 'hide', icon: EyeOff, to: 'hidden' };
const REOPEN: StatusMove = { name: 'reopen', icon: RotateCcw, to: 'open' };

export function movesFrom(status: ReportStatus, byStaff: boolean): StatusMove[] {
  if (status === 'pending') return byStaff ? [PUBLISH, HIDE] : [HIDE];
  return status === 'open' ? [HIDE] : [REOPEN];
}
