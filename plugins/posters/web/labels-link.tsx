import type { SlotProps } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { takesLabel } from './takes-label.ts';

export default function LabelsLink({ reports }: SlotProps['reports.selection']): ReactNode {
  const { t } = useTranslation('posters');
  const ids = reports.filter(takesLabel).map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <ButtonLink to={`/admin/labels?ids=${ids.join()}`} variant="quiet" size="small" icon={Tags}>
      {t('labels.title')} ({ids.length})
    </ButtonLink>
  );
}
