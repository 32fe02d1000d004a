import type { ReactNode } from 'react';
import { BrandingForm } from '../../../features/branding/branding-form.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function BrandingPage(): ReactNode {
  return (
    <>
      <SettingsHeader section="branding" />
      <BrandingForm />
    </>
  );
}
