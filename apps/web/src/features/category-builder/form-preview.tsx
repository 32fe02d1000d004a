import type { CategoryDefinition, Direction } from '@reunion/contracts';
import { Button } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { blankReport, formSchema } from '../report-form/form-values.ts';
import { ReportFields } from '../report-form/report-fields.tsx';
import { useReportRules } from '../report-form/use-report-rules.ts';
import { DIRECTIONS } from '../reports/vocabulary.ts';

/** The fields of the real report form, as the public gets them. It has no way to send. */
export function FormPreview({ category }: { category: CategoryDefinition }): ReactNode {
  const { t } = useTranslation(['categories', 'app']);
  const titleId = useId();
  const [direction, setDirection] = useState<Direction>('lost');
  const properties = category.properties.map((property) => ({
    ...property,
    label: property.label || t('questions.unnamed'),
  }));
  const rules = { ...useReportRules({ ...category, properties }, direction), byStaff: false };
  const form = useZodForm({
    schema: formSchema(rules),
    defaultValues: { report: blankReport(rules, null), photos: [] },
  });

  return (
    <section
      aria-labelledby={titleId}
      className="relative space-y-3 rounded-2xl bg-sand p-3 xl:sticky xl:top-18 xl:max-h-[calc(100dvh-5.5rem)] xl:overflow-y-auto"
    >
      <div className="flex flex-wrap items-center justify-between gap-2 px-1">
        <div>
          <h2 id={titleId} className="text-base heading">
            {t('preview.title')}
          </h2>
          <p className="text-sm text-muted">{t('preview.lead')}</p>
        </div>
        <div className="flex gap-1">
          {DIRECTIONS.map((one) => (
            <Button
              key={one}
              size="small"
              variant={one === direction ? 'primary' : 'secondary'}
              aria-pressed={one === direction}
              onClick={() => setDirection(one)}
            >
              {t(`app:direction.${one}`)}
            </Button>
          ))}
        </div>
      </div>
      <ReportFields form={form} rules={rules} />
    </section>
  );
}
