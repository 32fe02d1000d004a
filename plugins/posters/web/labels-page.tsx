import { urlOf } from '@reunion/plugin-sdk/web';
import {
  ButtonLink,
  EmptyState,
  ErrorState,
  Loading,
  Notice,
  PageHeader,
  SelectField,
  Skeleton,
} from '@reunion/ui';
import { Download, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { LABELS_ON_A4, PAPERS } from '../paper.ts';
import { LossesNotice } from './losses-notice.tsx';
import { type LabelChoice, useLabelsPreview } from './previews.ts';

const PLACES = Array.from({ length: LABELS_ON_A4 }, (_, at) => at);

function LabelsPreview(choice: LabelChoice): ReactNode {
  const { t, i18n } = useTranslation('posters');
  const { data, error, refetch } = useLabelsPreview(choice);
  if (error)
    return <ErrorState error={error} title={t('labels.failed')} onRetry={() => void refetch()} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-48" />
      </Loading>
    );
  }
  const query = { ...choice, language: i18n.language };
  const gone = new Set(choice.ids).size - data.count;
  return (
    <>
      <ButtonLink
        reloadDocument
        to={urlOf('/api/v1/plugins/posters/labels', { query })}
        icon={Download}
      >
        {t('labels.download', { count: data.count })}
      </ButtonLink>
      {gone > 0 && <Notice tone="warning">{t('labels.gone', { count: gone })}</Notice>}
      <LossesNotice losses={data} />
      <img
        src={data.picture}
        alt={t('labels.picture')}
        className="w-full max-w-md rounded-lg border border-edge"
      />
    </>
  );
}

export default function LabelsPage(): ReactNode {
  const { t } = useTranslation('posters');
  const [params, setParams] = useSearchParams();
  const ids = params.get('ids')?.split(',').filter(Boolean) ?? [];
  const paper = PAPERS.find((one) => one === params.get('paper')) ?? 'roll';
  const skip = PLACES.find((place) => String(place) === params.get('skip')) ?? 0;
  const choose = ({ name, value }: HTMLSelectElement): void =>
    setParams({ ...Object.fromEntries(params), [name]: value }, { replace: true });

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('labels.title')} lead={t('labels.lead')} />
      {ids.length === 0 ? (
        <EmptyState icon={Tags} title={t('labels.none')} />
      ) : (
        <div className="space-y-4 card p-4 sm:p-6">
          <div className="grid gap-4 sm:grid-cols-2">
            <SelectField
              name="paper"
              label={t('labels.paper')}
              value={paper}
              onChange={({ target }) => choose(target)}
            >
              {PAPERS.map((one) => (
                <option key={one} value={one}>
                  {t(`labels.${one}`)}
                </option>
              ))}
            </SelectField>
            {paper === 'a4' && (
              <SelectField
                name="skip"
                label={t('labels.skip')}
                value={skip}
                onChange={({ target }) => choose(target)}
              >
                {PLACES.map((place) => (
                  <option key={place}>{place}</option>
                ))}
              </SelectField>
            )}
          </div>
          <LabelsPreview {...{ ids, paper, skip }} />
        </div>
      )}
    </div>
  );
}
