import type { AuditedAccount, AuditEntryView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { classes } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { useOfficeName } from '../offices/use-offices.ts';
import { AuditDetails } from './audit-details.tsx';
import { AuditedReports } from './audited-reports.tsx';
import type { AuditWording } from './use-audit-wording.ts';

/** The actions whose subject has a page in the stock. */
const BATCH = /^(transfer|disposal|stocktake)\./;

interface NarrowProps {
  filter: 'who' | 'record';
  value: string;
  children: string;
}

/** Narrows the log down, and keeps the other filters. */
function Narrow({ filter, value, children }: NarrowProps): ReactNode {
  const params = new URLSearchParams(useSearchParams()[0]);
  params.delete('cursor');
  params.set(filter, value);
  return (
    <Link to={`?${String(params)}`} title={value} className="inline-block py-0.5 link font-medium">
      {children}
    </Link>
  );
}

function Account({ filter, of }: Pick<NarrowProps, 'filter'> & { of: AuditedAccount }): ReactNode {
  const { t } = useTranslation('audit');
  return (
    <Narrow filter={filter} value={of.email ?? of.id}>
      {of.name ?? t('deletedAccount')}
    </Narrow>
  );
}

interface AuditRowProps {
  entry: AuditEntryView;
  wording: AuditWording;
}

export function AuditRow({ entry, wording }: AuditRowProps): ReactNode {
  const { t } = useTranslation('audit');
  const timeText = useTimeText();
  const officeName = useOfficeName();
  const { action, actor, apiKeyId, apiKeyName, account, category, details, createdAt } = entry;
  const { subjectId, subjectLabel } = entry;
  const batch = BATCH.exec(action)?.[1];
  const fields = entry.fields.filter((field) => !details.some(({ name }) => name === field));

  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-4 px-3 py-1.5 wrap-anywhere lg:grid-cols-[9.5rem_11rem_minmax(0,1fr)]">
      <time dateTime={createdAt} title={createdAt} className="text-muted tabular-nums">
        {timeText(createdAt)}
      </time>
      <p className="flex flex-col items-start">
        {actor && <Account filter="who" of={actor} />}
        {apiKeyId && (
          <Narrow filter="who" value={apiKeyId}>
            {apiKeyName ? t('throughNamedKey', { name: apiKeyName }) : t('throughKey')}
          </Narrow>
        )}
        {!actor && !apiKeyId && wording.nobody(entry)}
      </p>
      <div className="flex flex-wrap items-baseline gap-x-2 max-lg:col-span-2">
        <span className={classes(action.endsWith('refused') && 'font-semibold text-danger')}>
          {wording.action(action)}
        </span>
        {account && account.id !== actor?.id && <Account filter="record" of={account} />}
        {subjectId && /^(invitation|api-key)\./.test(action) && (
          <Narrow filter="record" value={subjectId}>
            {subjectLabel ?? t('labelGone')}
          </Narrow>
        )}
        {subjectId && action.startsWith('office.') && (
          <span className="font-medium">{officeName(subjectId)}</span>
        )}
        {category && (
          <Link to={`/admin/categories/${category.key}`} className="py-0.5 link font-medium">
            {wording.category(category.key)}
          </Link>
        )}
        <AuditedReports entry={entry} />
        {batch && subjectId && (
          <Link to={`/admin/stock/${batch}s/${subjectId}`} className="py-0.5 link font-medium">
            {t('openBatch')}
          </Link>
        )}
        {fields.length > 0 && <span className="text-muted">({wording.fields(fields)})</span>}
        <AuditDetails details={details} wording={wording} />
      </div>
    </li>
  );
}
