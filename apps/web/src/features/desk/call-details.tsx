import type { CallView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { ButtonLink, Notice } from '@reunion/ui';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MentionLink } from '../casework/mention-link.tsx';
import { mailLink, telLink } from '../contact/contact-links.ts';
import { UrgentBadge } from '../reports/report-badges.tsx';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1">
      <h3 className="font-semibold text-muted">{title}</h3>
      {children}
    </div>
  );
}

/** News of a death comes first too, but is not to be hurried. */
export function isPressing({ urgent, reason }: CallView): boolean {
  return urgent && reason !== 'person-deceased';
}

/** How to reach someone, what to tell them, and what has been tried. */
export function CallDetails({ call }: { call: CallView }): ReactNode {
  const { t } = useTranslation('desk');
  const timeText = useTimeText();
  const { phone, otherPhone, email, message, report, attempts, createdAt } = call;
  const isCheck = call.reason === 'number-returned';
  const isDeath = call.reason === 'person-deceased';

  return (
    <div className="max-w-2xl space-y-4">
      {isPressing(call) && (
        <p>
          <UrgentBadge />
        </p>
      )}
      {phone ? (
        <div className="flex flex-wrap gap-2">
          <ButtonLink to={telLink(phone)} size="large" icon={Phone} className="py-2 max-sm:w-full">
            {t('calls.dial', { phone })}
          </ButtonLink>
          {otherPhone && (
            <ButtonLink
              to={telLink(otherPhone)}
              variant="secondary"
              size="large"
              icon={Phone}
              className="py-2 max-sm:w-full"
            >
              {t('calls.dial', { phone: otherPhone })}
            </ButtonLink>
          )}
        </div>
      ) : (
        <Notice tone="warning" title={t('calls.noNumber')}>
          {t(isDeath ? 'calls.death.noNumberHint' : 'calls.noNumberHint')}
        </Notice>
      )}
      <Part title={t(isCheck || isDeath ? 'calls.check.why' : 'calls.news')}>
        <blockquote className="rounded-xl bg-accent-soft p-3 text-lg whitespace-pre-line wrap-anywhere">
          {message}
        </blockquote>
        <p className="text-sm text-muted">{t('calls.since', { time: timeText(createdAt) })}</p>
      </Part>
      {isCheck && <Notice title={t('calls.check.title')}>{t('calls.check.how')}</Notice>}
      {isDeath && <Notice title={t('calls.death.title')}>{t('calls.death.how')}</Notice>}
      <Part title={t('calls.report')}>
        <p>{report ? <MentionLink mention={report} /> : t('calls.reportGone')}</p>
      </Part>
      {email && !isCheck && !isDeath && (
        <Part title={t('calls.email')}>
          <a href={mailLink(email)} className="link wrap-anywhere">
            {email}
          </a>
        </Part>
      )}
      {attempts.length > 0 && (
        <Part title={t('calls.attempts')}>
          <ol aria-label={t('calls.attempts')} className="divide-y divide-line">
            {attempts.map(({ result, note, by, createdAt: at }, position) => (
              <li key={position} className="py-1.5">
                <span className="font-semibold">{t(`calls.results.${result}`)}</span>{' '}
                <span className="text-sm text-muted">
                  {[timeText(at), by].filter(Boolean).join(' · ')}
                </span>
                {note && <p className="whitespace-pre-line wrap-anywhere">{note}</p>}
              </li>
            ))}
          </ol>
        </Part>
      )}
    </div>
  );
}
