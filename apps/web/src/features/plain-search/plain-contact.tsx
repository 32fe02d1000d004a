import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mailLink, telLink } from '../contact/contact-links.ts';
import { useEmergencyNumbers } from '../contact/use-emergency-numbers.ts';

export function PlainContact(): ReactNode {
  const { t } = useTranslation('landing');
  const { phone, email, location } = usePortal().contact;
  const emergency = useEmergencyNumbers();
  const ways = [
    { label: t('contact.phone'), value: phone, href: telLink(phone) },
    { label: t('contact.email'), value: email, href: mailLink(email) },
    ...emergency.map(({ service, number }) => ({
      label: service,
      value: number,
      href: telLink(number),
    })),
  ].filter(({ value }) => value);

  return (
    <section>
      <h2>{t('contact.title')}</h2>
      {(phone || email) && <p>{t('plain.quote')}</p>}
      {location && <p>{location}</p>}
      {ways.map(({ label, value, href }, index) => (
        <p key={index} className="way">
          {label}: <a href={href}>{value}</a>
        </p>
      ))}
    </section>
  );
}
