import type { ReactNode } from 'react';
import { LevelsForm } from '../../../features/place-editor/levels-form.tsx';
import { PlaceTree } from '../../../features/place-editor/place-tree.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function PlacesPage(): ReactNode {
  return (
    <>
      <SettingsHeader section="places" />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <LevelsForm />
        <PlaceTree />
      </div>
    </>
  );
}
