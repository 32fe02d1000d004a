import { isBlank, type ReportRules } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { FormSection } from '@reunion/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Likeness } from '../reports/likeness.tsx';
import { ReportSummary } from '../reports/report-summary.tsx';
import type { ReportFormState, TypedReport } from './form-values.ts';

const PAUSE_MS = 800;

/** What was typed, as it stood at the last pause. */
function useSettledReport({ subscribe, getValues }: ReportFormState): TypedReport {
  const [settled, setSettled] = useState(() => structuredClone(getValues('report')));
  useEffect(() => {
    let timer: number | undefined;
    const unsubscribe = subscribe({
      formState: { values: true },
      callback() {
        window.clearTimeout(timer);
        timer = window.setTimeout(() => setSettled(structuredClone(getValues('report'))), PAUSE_MS);
      },
    });
    return () => {
      unsubscribe();
      window.clearTimeout(timer);
    };
  }, [subscribe, getValues]);
  return settled;
}

interface DuplicateHintsProps {
  form: ReportFormState;
  rules: ReportRules;
}

/** Points out reports that this one may repeat. A check that fails is passed over in silence. */
export function DuplicateHints({ form, rules }: DuplicateHintsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const { category, direction, occurredOn, place, properties = {} } = useSettledReport(form);
  const body = { category, direction, occurredOn: occurredOn || undefined, place, properties };
  const recognisable = rules.category.properties.some(
    ({ key, matching }) =>
      (matching === 'name' || matching === 'identifier') && !isBlank(properties[key]),
  );
  const { data } = useQuery({
    queryKey: ['duplicate-checks', body],
    queryFn: () => api('POST /duplicate-checks', { body }),
    enabled: recognisable,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    retry: false,
    gcTime: 0,
  });
  const duplicates = (recognisable && data?.items) || [];

  return (
    <div aria-live="polite" className="empty:m-0">
      {duplicates.length > 0 && (
        <FormSection title={t('duplicates.title')}>
          <p className="text-muted">{t('duplicates.text')}</p>
          <ul className="divide-y divide-line">
            {duplicates.map((duplicate) => (
              <li
                key={duplicate.report.id}
                className="grid grid-cols-1 gap-3 py-3 first:pt-0 last:pb-0 sm:grid-cols-2"
              >
                <ReportSummary report={duplicate.report} inNewTab />
                <Suspense>
                  <Likeness likeness={duplicate} />
                </Suspense>
              </li>
            ))}
          </ul>
        </FormSection>
      )}
    </div>
  );
}
