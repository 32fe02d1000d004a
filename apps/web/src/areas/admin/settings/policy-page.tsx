import { type ReactNode, Suspense } from 'react';
import { PolicyForm } from '../../../features/policy/policy-form.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';
import { plugins } from '../../../plugins.ts';

export default function PolicyPage(): ReactNode {
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="policy" />
      <div className="space-y-4">
        <PolicyForm />
        {/* Not a `Slot`: a plugin that is off is one that nobody may use, which is a rule too. */}
        {plugins.map(({ id, slots }) => {
          const Rules = slots?.['admin.policy'];
          return <Suspense key={id}>{Rules && <Rules />}</Suspense>;
        })}
      </div>
    </div>
  );
}
