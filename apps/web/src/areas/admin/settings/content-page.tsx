import type { ReactNode } from 'react';
import { ContentForm } from '../../../features/branding/content-form.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function ContentPage(): ReactNode {
  return (
    <>
      <SettingsHeader section="content" />
      <ContentForm />
    </>
  );
}
