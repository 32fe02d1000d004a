import type { ReactNode } from 'react';

export default function PartnersPage(): ReactNode {
  return null;
}
