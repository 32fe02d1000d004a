import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink, Checkbox } from '@reunion/ui';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

export default function ExportCard(): ReactNode {
  const { t } = useTranslation('pfif');
  const [restricted, setRestricted] = useState(false);
  if (!usePortal().subjects.includes('person')) return null;
  return (
    <section className="space-y-2 card p-4">
      <h3 className="font-semibold">{t('title')}</h3>
      <p className="text-sm text-muted">{t('text')}</p>
      <Checkbox
        label={t('restricted')}
        checked={restricted}
        onChange={({ target }) => setRestricted(target.checked)}
      />
      <ButtonLink
        reloadDocument
        to={`/api/v1/plugins/pfif/export.xml?restricted=${restricted}`}
        variant="secondary"
        icon={Download}
      >
        {t('download')}
      </ButtonLink>
    </section>
  );
}
