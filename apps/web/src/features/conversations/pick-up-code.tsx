import type { ConversationView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { ReachStaff } from '../contact/reach-staff.tsx';
import { PickUpNotice } from '../offices/pick-up-notice.tsx';

interface PickUpCodeProps {
  code: string;
  conversation: ConversationView;
}

export function PickUpCode({ code, conversation }: PickUpCodeProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { location } = usePortal().contact;
  const { withStaff, reference, pickUp } = conversation;
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="space-y-4 card p-4 sm:p-6">
      <div className="rounded-xl bg-success-soft p-4 text-center">
        <h2 id={titleId} className="font-semibold text-success">
          {t('code.title')}
        </h2>
        <p className="font-mono text-5xl/tight font-bold tracking-widest select-all">{code}</p>
      </div>
      {pickUp && <PickUpNotice pickUp={pickUp} />}
      <ol className="list-decimal space-y-1.5 pl-6">
        {withStaff && !pickUp && <li>{t('code.askFirst')}</li>}
        {(!pickUp || pickUp.state === 'ready') && (
          <li>{t(withStaff || pickUp ? 'code.atDesk' : 'code.withFinder', { reference })}</li>
        )}
        <li>{t('code.show')}</li>
        <li>{t('code.secret')}</li>
      </ol>
      {withStaff && location && !pickUp && (
        <p className="font-medium">{t('code.desk', { location })}</p>
      )}
      {withStaff && <ReachStaff />}
    </section>
  );
}
