import type { ReactNode } from 'react';
import { RegionForm } from '../../../features/branding/region-form.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function RegionPage(): ReactNode {
  return (
    <>
      <SettingsHeader section="region" />
      <RegionForm />
    </>
  );
}
