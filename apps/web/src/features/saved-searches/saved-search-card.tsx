import type { SavedSearchView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ErrorNotice, IconButton, Switch, toast } from '@reunion/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paramsOf } from '../report-list/listing-filters.ts';
import { useFilterWording } from '../search/use-filter-wording.ts';
import { useFoundPeopleShare } from './found-people.ts';
import { useSearchWrite } from './queries.ts';

export function SavedSearchCard({ search }: { search: SavedSearchView }): ReactNode {
  const { t } = useTranslation('search');
  const { id, filters } = search;
  const name = useFilterWording(filters)
    .map(({ text }) => text)
    .join(' · ');
  const foundPeople = useFoundPeopleShare(filters);
  const setAlert = useSearchWrite((alert: boolean) =>
    api('PATCH /saved-searches/:id', { params: { id }, body: { alert } }),
  );
  const remove = useSearchWrite(async () => {
    await api('DELETE /saved-searches/:id', { params: { id } });
    toast(t('saved.deleted'));
  });

  return (
    <li className="card px-4 py-2 sm:px-5">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <Link
          to={`/products?${String(new URLSearchParams(paramsOf(filters)))}`}
          className="min-w-0 grow basis-64 py-2.5 link wrap-anywhere"
        >
          {name}
        </Link>
        <div className="flex items-center gap-3 max-sm:grow">
          {foundPeople !== 'all' && (
            <>
              <Switch
                label={t('saved.alertFor', { name })}
                checked={setAlert.isPending ? setAlert.variables : search.alert}
                onChange={(alert) => setAlert.mutate(alert)}
              />
              <span aria-hidden>{t('saved.alert')}</span>
            </>
          )}
          <IconButton
            icon={Trash2}
            label={t('saved.delete', { name })}
            className="-mr-2 ml-auto"
            disabled={remove.isPending}
            onClick={() => remove.mutate()}
          />
        </div>
      </div>
      {foundPeople !== 'none' && <p className="pb-2 text-sm text-muted">{t('noFoundPeople')}</p>}
      <div className="pb-2 empty:hidden">
        <ErrorNotice error={setAlert.error ?? remove.error} />
      </div>
    </li>
  );
}
