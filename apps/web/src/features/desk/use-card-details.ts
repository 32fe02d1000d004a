import {
  type Audience,
  isBlank,
  type PropertyDefinition,
  type ReportView,
} from '@reunion/contracts';
import { serverFieldError } from '@reunion/ui/form';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';
import { useReportChoices } from '../decisions/use-report-choices.ts';
import { usePhotoReading } from '../report-form/use-photo-reading.ts';
import { categoriesQuery } from '../reports/queries.ts';
import { patchReport } from '../reports/writes.ts';

interface CardField {
  definition: PropertyDefinition;
  value: string;
  /** Software read it off the photo, and the clerk has not changed it. */
  suggested: boolean;
  error: string | undefined;
}

export interface Card {
  fields: CardField[];
  /** Undefined without a photo, or a plugin to read it. */
  reading?: 'busy' | 'failed' | 'nothing' | 'read';
  change: (key: string, value: string) => void;
  /** Saves the fields and publishes, as one change. */
  publish: (audience: Audience) => Choice | false;
}

function identifies({ matching }: PropertyDefinition): boolean {
  return matching === 'name' || matching === 'identifier';
}

/** What a clerk fills in for a found document that lacks its name or number. Nothing for any other. */
export function useCardDetails(report: ReportView): Card | undefined {
  const { t } = useTranslation('guest');
  const choices = useReportChoices();
  const { subject, direction, properties: stored, photos } = report;
  const category = useQuery(categoriesQuery).data?.find(({ key }) => key === report.category);
  const definitions = (category?.properties ?? []).filter(
    (one) => identifies(one) || (one.key === 'documentType' && one.type === 'text'),
  );
  const lacks =
    subject === 'document' &&
    direction === 'found' &&
    definitions.some((one) => identifies(one) && isBlank(stored[one.key]));
  const scan = usePhotoReading(subject, lacks ? photos[0] : undefined);
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const [refusal, setRefusal] = useState<unknown>();
  if (!lacks) return undefined;

  const fields = definitions.map((definition): CardField => {
    const { key } = definition;
    const given = typed[key] ?? stored[key]?.toString();
    const value = given ?? scan.data?.properties[key] ?? '';
    const error = serverFieldError(refusal, `properties.${key}`);
    return { definition, value, error, suggested: given === undefined && value !== '' };
  });
  const filled = fields.filter(({ value }) => !isBlank(value));
  const changes = fields
    .filter(({ definition, value }) => value !== (stored[definition.key]?.toString() ?? ''))
    .map(({ definition, value }) => [definition.key, isBlank(value) ? null : value]);

  function reading(): Card['reading'] {
    if (scan.isFetching) return 'busy';
    if (scan.isError) return 'failed';
    if (!scan.data) return undefined;
    return definitions.some(({ key }) => scan.data.properties[key]) ? 'read' : 'nothing';
  }

  return {
    fields,
    reading: reading(),
    change(key, value) {
      setTyped({ ...typed, [key]: value });
      setRefusal(undefined);
    },
    publish(audience) {
      const names = filled.filter(({ definition }) => definition.matching === 'name');
      const title = names.map(({ value }) => value).join(' ');
      const choice = choices.publish({ ...report, title }, audience);
      const properties = Object.fromEntries(changes);
      return (
        choice && {
          ...choice,
          seen: [report],
          question: filled.some(({ definition }) => identifies(definition))
            ? undefined
            : { title: t('desk.blankQuestion'), text: t('desk.blankMeans') },
          run: () =>
            patchReport(report, { status: 'open', audience, properties }).catch(
              (error: unknown) => {
                setRefusal(error);
                throw error;
              },
            ),
        }
      );
    },
  };
}
