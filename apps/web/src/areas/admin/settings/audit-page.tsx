import type { ReactNode } from 'react';
import { AuditLog } from '../../../features/audit/audit-log.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function AuditPage(): ReactNode {
  return (
    <>
      <SettingsHeader section="audit" />
      <AuditLog />
    </>
  );
}
