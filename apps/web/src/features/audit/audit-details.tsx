import type { AuditDetail, AuditValue } from '@reunion/contracts';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditWording } from './use-audit-wording.ts';

const NAMES_SHOWN = 12;

interface ValueProps {
  name: string;
  value: AuditValue;
  wording: AuditWording;
}

/** A list of places can be long. */
function Value({ name, value, wording }: ValueProps): ReactNode {
  const { t } = useTranslation('audit');
  const [whole, setWhole] = useState(false);
  if (whole || !Array.isArray(value) || value.length <= NAMES_SHOWN)
    return wording.value(name, value);

  return (
    <>
      {wording.value(name, value.slice(0, NAMES_SHOWN))}{' '}
      <button type="button" className="py-0.5 link font-medium" onClick={() => setWhole(true)}>
        {t('moreReports', { number: value.length - NAMES_SHOWN })}
      </button>
    </>
  );
}

export function AuditDetails({
  details,
  wording,
}: {
  details: AuditDetail[];
  wording: AuditWording;
}): ReactNode {
  const { t } = useTranslation('audit');
  if (details.length === 0) return null;

  return (
    <ul className="flex basis-full flex-wrap gap-x-4">
      {details.map(({ name, before, value }) => (
        <li key={name}>
          <span className="text-muted">{t('detail', { name: wording.fields([name]) })}</span>{' '}
          {before !== undefined && (
            <>
              <Value name={name} value={before} wording={wording} /> <span aria-hidden>→</span>
              <span className="sr-only">{t('became')}</span>{' '}
            </>
          )}
          <Value name={name} value={value} wording={wording} />
        </li>
      ))}
    </ul>
  );
}
