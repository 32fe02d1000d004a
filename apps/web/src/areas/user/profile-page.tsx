import { useViewer } from '@reunion/plugin-sdk/web';
import { Notice, PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactsSection } from '../../features/account-contacts/contacts-section.tsx';
import { loginOf } from '../../features/accounts/account-names.ts';
import { AlertSettings } from '../../features/alerts/alert-settings.tsx';
import { DetailsForm } from '../../features/profile/details-form.tsx';
import { HomeOfficeForm } from '../../features/profile/home-office-form.tsx';
import { PasswordForm } from '../../features/profile/password-form.tsx';
import { SignInList } from '../../features/profile/sign-in-list.tsx';
import { MyData } from '../../features/retention/my-data.tsx';
import { TwoStepSection } from '../../features/two-step/two-step-section.tsx';

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation(['user', 'people']);
  const { user } = useViewer();
  if (!user) return null;

  return (
    <div className="max-w-3xl">
      <PageHeader
        title={t('nav.profile')}
        lead={t('profile.signedInAs', { email: loginOf(user) })}
      />
      <div className="space-y-5 dense:space-y-3">
        <DetailsForm user={user} />
        {user.role !== 'user' && <HomeOfficeForm user={user} />}
        <ContactsSection user={user} />
        {/* The choices belong to the address and the number, and change with them. */}
        <AlertSettings key={user.email + user.phone} user={user} />
        {user.hasPassword && <PasswordForm email={user.email} />}
        {!user.hasPassword && user.email && <Notice>{t('people:noPassword')}</Notice>}
        <TwoStepSection user={user} />
        <SignInList />
        <MyData user={user} />
      </div>
    </div>
  );
}
