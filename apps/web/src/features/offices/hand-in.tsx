import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OpenOffices } from './open-offices.tsx';

export default function HandIn(): ReactNode {
  const { t } = useTranslation('returns');
  return (
    <OpenOffices>
      <h2 className="text-xl heading">{t('handIn.title')}</h2>
      <p>{t('handIn.text')}</p>
    </OpenOffices>
  );
}
