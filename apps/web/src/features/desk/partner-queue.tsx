import type { ReactNode } from 'react';

export function PartnerQueue(): ReactNode {
  return null;
}
