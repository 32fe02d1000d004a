import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';

/** Where a label's QR code leads. Its route asks for a staff sign-in, which a report's page does not. */
export default function ShelfPage(): ReactNode {
  const { id = '' } = useParams();
  return <Navigate to={`/reports/${encodeURIComponent(id)}`} replace />;
}
