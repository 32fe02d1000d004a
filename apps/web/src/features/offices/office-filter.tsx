import { NO_OFFICE } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { SelectField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useOffices } from './use-offices.ts';

const ALL = 'all';

/** The `office` filter of the API for this page: the one in its address, or else the home office. */
export function useOfficeInView(): string | undefined {
  const [params] = useSearchParams();
  const { user } = useViewer();
  const office = params.get('office') || user?.officeId || ALL;
  return office === ALL ? undefined : office;
}

/** Shows nothing in a portal without offices. */
export function OfficeFilter(): ReactNode {
  const { t } = useTranslation('offices');
  const [, setParams] = useSearchParams();
  const [offices, inView] = [useOffices(), useOfficeInView()];
  if (offices.length === 0) return null;

  function choose(office: string): void {
    setParams((params) => ({ ...Object.fromEntries(params), office }), { replace: true });
  }

  return (
    <SelectField
      name="office"
      label={t('office')}
      value={inView ?? ALL}
      onChange={({ target }) => choose(target.value)}
    >
      <option value={ALL}>{t('all')}</option>
      {offices.map(({ id, name, closed }) => (
        <option key={id} value={id}>
          {closed ? t('closed', { name }) : name}
        </option>
      ))}
      <option value={NO_OFFICE}>{t('none')}</option>
    </SelectField>
  );
}
