import { ButtonLink, PageHeader } from '@reunion/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { useSheetUrl } from './sheet-url.ts';

export default function PosterPage(): ReactNode {
  const { t } = useTranslation('posters');
  const { id = '' } = useParams();
  const url = useSheetUrl(id, 'poster');
  return (
    <div className="mx-auto grid max-w-xl gap-3">
      <PageHeader title={t('poster.title')} lead={t('poster.lead')} />
      <img src={url('png')} alt={t('poster.picture')} />
      {(['pdf', 'png'] as const).map((format) => (
        <ButtonLink key={format} reloadDocument to={url(format)} icon={Download}>
          {t(`poster.download.${format}`)}
        </ButtonLink>
      ))}
    </div>
  );
}
