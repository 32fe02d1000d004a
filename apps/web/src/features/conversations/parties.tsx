import type { ConversationView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { telLink } from '../contact/contact-links.ts';
import { usePartyName } from './use-party-name.ts';

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="font-medium">{children}</dd>
    </>
  );
}

/** Who is writing to whom, and who else can read it. */
export function Parties({ conversation }: { conversation: ConversationView }): ReactNode {
  const { t } = useTranslation('conversations');
  const partyName = usePartyName();
  const { withStaff, sender, lostReport } = conversation;
  return (
    <div className="space-y-2 text-sm">
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5">
        <Line label={t('parties.from')}>{partyName(conversation, 'sender')}</Line>
        <Line label={t('parties.to')}>
          {partyName(conversation, withStaff ? 'staff' : 'reporter')}
        </Line>
        {sender.email && <Line label={t('parties.email')}>{sender.email}</Line>}
        {sender.phone && (
          <Line label={t('parties.phone')}>
            <a href={telLink(sender.phone)} className="link">
              {sender.phone}
            </a>
          </Line>
        )}
        {lostReport && (
          <Line label={t('parties.loss')}>
            <Link to={`/reports/${lostReport.id}`} className="link">
              {lostReport.title || lostReport.reference}
            </Link>
          </Line>
        )}
      </dl>
      <p className="text-muted">{t(withStaff ? 'parties.withStaff' : 'parties.relayed')}</p>
    </div>
  );
}
