import { nationalFormOf, type GuestReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, toast } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { leadingTo } from '../accounts/destination.ts';
import { PhoneCode } from '../accounts/phone-code.tsx';
import { ReachStaff } from '../contact/reach-staff.tsx';

function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-3 card p-4 sm:p-6">
      <h2 className="text-xl heading">{title}</h2>
      {children}
    </section>
  );
}

/** The code is sent on a press, so that opening the link again costs no text. */
function ByText({ phone, pressing }: { phone: string; pressing: boolean }): ReactNode {
  const { t } = useTranslation(['guest', 'accounts']);
  const [asked, setAsked] = useState(false);
  return (
    <Step title={t('confirm.phoneTitle')}>
      {asked ? (
        <div className="grid max-w-sm gap-2">
          <PhoneCode phone={phone} onSignedIn={() => toast(t('confirm.done'))} />
          <Button variant="secondary" onClick={() => setAsked(false)}>
            {t('confirm.skip')}
          </Button>
        </div>
      ) : (
        <>
          <p>{t('confirm.phoneText', { phone: nationalFormOf(phone) })}</p>
          <Button
            variant={pressing ? 'primary' : 'secondary'}
            className="max-sm:w-full"
            onClick={() => setAsked(true)}
          >
            {t('confirm.textMe')}
          </Button>
        </>
      )}
    </Step>
  );
}

/** The way from a guest's report to an account, which can edit it and see its matches. */
export function ConfirmContact({ report }: { report: GuestReportView }): ReactNode {
  const { t } = useTranslation('guest');
  const { user } = useViewer();
  const { phone, email } = report.contact ?? {};
  const next = `/reports/${report.id}`;

  if (report.takenOver) return null;
  if (!user && phone && report.canText)
    return <ByText phone={phone} pressing={report.direction === 'lost'} />;
  if (!user && email) {
    return (
      <Step title={t('confirm.otherTitle')}>
        <p className="wrap-anywhere">
          {t(report.contactConfirmed ? 'confirm.emailConfirmed' : 'confirm.emailText', { email })}
        </p>
        <div className="flex flex-wrap gap-2">
          <ButtonLink to={leadingTo('/signup', next)} variant="secondary" size="small">
            {t('signUp')}
          </ButtonLink>
          <ButtonLink to={leadingTo('/signin', next)} variant="secondary" size="small">
            {t('signIn')}
          </ButtonLink>
        </div>
      </Step>
    );
  }
  return (
    <Step title={t('confirm.staffTitle')}>
      {user && <p>{t('confirm.otherAccount')}</p>}
      <p>{t('confirm.staffText', { reference: report.reference })}</p>
      <ReachStaff />
    </Step>
  );
}
