import type { OfficeDetails } from '@reunion/contracts';
import { Clock, type LucideIcon, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { telLink } from '../contact/contact-links.ts';

interface LineProps {
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}

function Line({ icon: Icon, label, children }: LineProps): ReactNode {
  return (
    <p className="flex gap-2 whitespace-pre-line">
      <Icon className="mt-1 size-4 shrink-0 text-muted" />
      <span className="sr-only">{label}</span>
      <span className="min-w-0">{children}</span>
    </p>
  );
}

export function OfficeAddress({ office }: { office: OfficeDetails }): ReactNode {
  const { t } = useTranslation('returns');
  const { name, address, hours, phone } = office;
  return (
    <div className="space-y-1 wrap-anywhere">
      <p className="font-semibold">{name}</p>
      <Line icon={MapPin} label={t('office.address')}>
        {address}
      </Line>
      {hours && (
        <Line icon={Clock} label={t('office.hours')}>
          {hours}
        </Line>
      )}
      {phone && (
        <Line icon={Phone} label={t('office.phone')}>
          <a href={telLink(phone)} className="link">
            {phone}
          </a>
        </Line>
      )}
    </div>
  );
}
