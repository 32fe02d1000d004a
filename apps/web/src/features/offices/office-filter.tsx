import { NO_OFFICE } from '@reunion/contracts';
import { SelectField } from '@reunion/ui';
import { FilterSelect } from '@reunion/ui/table';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useHomeOffice, useOffices } from './use-offices.ts';

export const ALL_OFFICES = 'all';

/** The `office` filter of the API for this page: the one in its address, or else the home office. */
export function useOfficeInView(): string | undefined {
  const [params] = useSearchParams();
  const home = useHomeOffice();
  const office = params.get('office') || home;
  return office === ALL_OFFICES ? undefined : office;
}

/** For a link that keeps the office which was chosen on this page. */
export function useSearchWithOffice(): (others?: Record<string, string>) => string {
  const office = useSearchParams()[0].get('office');
  return (others) => String(new URLSearchParams({ ...others, ...(office && { office }) }));
}

/** Shows nothing in a portal without offices. `compact` suits a row of filters, which has no labels. */
export function OfficeFilter({ compact }: { compact?: boolean }): ReactNode {
  const { t } = useTranslation('offices');
  const [, setParams] = useSearchParams();
  const [offices, inView] = [useOffices(), useOfficeInView()];
  if (offices.length === 0) return null;

  function choose(office: string): void {
    const next = new URLSearchParams(window.location.search);
    next.set('office', office);
    // A later page of one office is no page of another.
    next.delete('cursor');
    setParams(next, { replace: true });
  }

  const shown = { label: t('office'), value: inView ?? ALL_OFFICES };
  const options = [
    { value: ALL_OFFICES, label: t('all') },
    ...offices.map(({ id, name, closed }) => ({
      value: id,
      label: closed ? t('closed', { name }) : name,
    })),
    { value: NO_OFFICE, label: t('none') },
  ];
  if (compact) return <FilterSelect {...shown} options={options} onChange={choose} />;
  return (
    <SelectField name="office" {...shown} onChange={({ target }) => choose(target.value)}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
