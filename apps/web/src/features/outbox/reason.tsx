import type { CategoryDefinition } from '@reunion/contracts';
import { ApiError } from '@reunion/plugin-sdk/web';
import { Notice, useErrorText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UnsentEntry } from '../offline/database.ts';
import { useFieldLabels } from '../report-form/use-field-labels.ts';
import { useReportRules } from '../report-form/use-report-rules.ts';
import { categoriesQuery } from '../reports/queries.ts';

/** Whether the server has another version of the report under its key. */
export function isRepeat({ problem }: UnsentEntry): boolean {
  return problem?.code === 'idempotency_key_reused';
}

interface ComplaintsProps {
  entry: UnsentEntry;
  category: CategoryDefinition;
}

function Complaints({ entry, category }: ComplaintsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const labels = useFieldLabels(useReportRules(category, entry.direction));
  return Object.entries(entry.problem?.errors ?? {}).map(([field, { message }]) => {
    const [, label] = labels.find(([name]) => name.replace(/^report\./, '') === field) ?? [];
    return <p key={field}>{label ? t('form.summaryLine', { label, message }) : message}</p>;
  });
}

/** What the server said at the last try. */
export function Reason({ entry }: { entry: UnsentEntry }): ReactNode {
  const { t } = useTranslation('offline');
  const errorText = useErrorText();
  const { problem, state, report } = entry;
  const category = useQuery(categoriesQuery).data?.find(({ key }) => key === report.category);
  if (!problem) return null;
  if (isRepeat(entry)) return <Notice tone="warning">{t('repeat')}</Notice>;

  return (
    <Notice
      tone={state === 'refused' ? 'danger' : 'warning'}
      title={errorText(new ApiError(problem))}
    >
      {category && <Complaints entry={entry} category={category} />}
      {state === 'waiting' && <p>{t('willRetry')}</p>}
    </Notice>
  );
}
