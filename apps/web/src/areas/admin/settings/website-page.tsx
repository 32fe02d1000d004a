import type { ReactNode } from 'react';
import { WebsiteForm } from '../../../features/branding/website-form.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function WebsitePage(): ReactNode {
  return (
    <>
      <SettingsHeader section="website" />
      <WebsiteForm />
    </>
  );
}
