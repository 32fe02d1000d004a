import {
  Badge,
  Button,
  ButtonLink,
  ErrorNotice,
  FormSection,
  Notice,
  ProgressBar,
} from '@reunion/ui';
import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartnerSearchView } from '../endpoints.ts';
import { BAND_TONES } from './candidate-card.tsx';
import { usePartnerNames, usePartnerSearch } from './partner-searches.ts';

function Answers({ partners }: Pick<PartnerSearchView, 'partners'>): ReactNode {
  const { t } = useTranslation('face-search');
  if (partners.length === 0) return <p>{t('partners.nobodyAsked')}</p>;
  const isAlike = partners.some(({ band }) => band === 'strong' || band === 'possible');

  return (
    <>
      <ul aria-label={t('partners.answers')} className="divide-y divide-line border-y border-line">
        {partners.map(({ slug, name, band }) => (
          <li
            key={slug}
            className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 py-2"
          >
            <span className="min-w-0 font-semibold wrap-anywhere">{name}</span>
            {band === 'strong' || band === 'possible' ? (
              <Badge tone={BAND_TONES[band]}>{t(`band.${band}`)}</Badge>
            ) : (
              <span className="text-muted">
                {t(band === 'none' ? 'partners.none' : 'partners.notSearched')}
              </span>
            )}
          </li>
        ))}
      </ul>
      <p>{t(isAlike ? 'partners.alike' : 'partners.notAlike')}</p>
      <div className="flex flex-wrap gap-3 max-sm:flex-col">
        <ButtonLink to="/reportform" variant="secondary">
          {t('report')}
        </ButtonLink>
        <ButtonLink to="/foundperson" variant="secondary">
          {t('partners.reportFound')}
        </ButtonLink>
      </div>
    </>
  );
}

interface AskPartnersProps {
  searchId: string;
  photos: File[];
  isGroup: boolean;
}

/** Partners are asked only at a press, since each one's audit log records it. */
export function AskPartners({ searchId, photos, isGroup }: AskPartnersProps): ReactNode {
  const { t } = useTranslation('face-search');
  const { names, error: unlisted } = usePartnerNames();
  const { ask, busy, result, error } = usePartnerSearch(searchId);
  if (names.length === 0) return <ErrorNotice title={t('partners.title')} error={unlisted} />;

  function stage(): ReactNode {
    if (busy) return <ProgressBar label={t('partners.asking')} />;
    if (result && result.status !== 'failed') return <Answers partners={result.partners} />;
    if (photos.length === 0) return <p>{t('partners.photoGone')}</p>;
    return (
      <>
        <p>{t('partners.lead', { names: names.join(', ') })}</p>
        <p className="text-muted">{t('partners.terms')}</p>
        <ErrorNotice error={error} />
        {result && !error && (
          <Notice tone="danger" title={t('failed.title')}>
            {t('failed.text')}
          </Notice>
        )}
        <Button icon={Handshake} onClick={() => ask(photos)}>
          {t('partners.ask')}
        </Button>
      </>
    );
  }

  return (
    <FormSection title={t('partners.title')}>
      {isGroup && <Notice>{t('partners.group')}</Notice>}
      <div aria-live="polite" className="space-y-3">
        {stage()}
      </div>
    </FormSection>
  );
}
