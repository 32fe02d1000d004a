import type { CaseView } from '@reunion/contracts';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function UntakenNotice({
  file,
  children,
}: {
  file: CaseView;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('cases');
  return (
    <div className="flex gap-3 rounded-xl bg-danger-soft p-4">
      <Siren className="mt-0.5 size-5 shrink-0 text-danger" />
      <div className="min-w-0 flex-1 space-y-3">
        <p className="wrap-anywhere">
          <span className="block font-semibold">{t('untaken.title')}</span>{' '}
          {file.owner && `${t('untaken.assigned', { name: file.owner.name })} `}
          {t('untaken.text')}
        </p>
        {children}
      </div>
    </div>
  );
}
