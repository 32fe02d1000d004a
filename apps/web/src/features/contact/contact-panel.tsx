import { usePortal } from '@reunion/plugin-sdk/web';
import { type LucideIcon, Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mailLink, telLink } from './contact-links.ts';
import { MessageForm } from './message-form.tsx';

interface WayProps {
  icon: LucideIcon;
  label: string;
  value: string;
  href?: string;
}

function Way({ icon: Icon, label, value, href }: WayProps): ReactNode {
  return (
    value && (
      <li className="flex items-center gap-4">
        <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
          <Icon className="size-5" />
        </span>
        <div className="min-w-0">
          <p className="text-sm text-muted">{label}</p>
          {href ? (
            <a href={href} className="link">
              {value}
            </a>
          ) : (
            <p className="font-medium">{value}</p>
          )}
        </div>
      </li>
    )
  );
}

function ContactWays(): ReactNode {
  const { t } = useTranslation('landing');
  const { phone, email, location } = usePortal().contact;
  return (
    <ul className="mt-6 space-y-4">
      <Way icon={Phone} label={t('contact.phone')} value={phone} href={telLink(phone)} />
      <Way icon={Mail} label={t('contact.email')} value={email} href={mailLink(email)} />
      <Way icon={MapPin} label={t('contact.location')} value={location} />
    </ul>
  );
}

/** The ways of reaching the portal that its admin has set, beside the contact form. */
export function ContactPanel({ lead }: { lead?: string }): ReactNode {
  const { t } = useTranslation('landing');
  const usual = usePortal().subjects.includes('person')
    ? 'contact.lead'
    : 'contact.leadWithoutPeople';
  return (
    <div className="grid grid-cols-1 gap-8 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] md:gap-12">
      <div>
        <p className="whitespace-pre-line text-muted">{lead || t(usual)}</p>
        <ContactWays />
      </div>
      <div className="card p-4 sm:p-7 noscript:hidden">
        <MessageForm />
      </div>
    </div>
  );
}
