import type { ReactNode } from 'react';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';
import { SignOnSettings } from '../../../features/sign-on/sign-on-settings.tsx';
import { TwoStepRule } from '../../../features/two-step/two-step-rule.tsx';

export default function SignInPage(): ReactNode {
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="signIn" />
      <div className="space-y-4">
        <TwoStepRule />
        <SignOnSettings />
      </div>
    </div>
  );
}
