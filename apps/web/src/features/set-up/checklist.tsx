import type { ReactNode } from 'react';

export function SetUpChecklist(): ReactNode {
  return null;
}
