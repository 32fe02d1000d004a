import { api, useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, ErrorNotice, Notice } from '@reunion/ui';
import { BellPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';
import type { ReportFilters } from '../reports/queries.ts';
import { useFoundPeopleShare } from './found-people.ts';
import { useSearchWrite } from './queries.ts';

const LOOK = {
  variant: 'secondary',
  size: 'small',
  icon: BellPlus,
  className: 'sm:ml-auto',
} as const;

/** For a row that wraps: what it has to say takes a line of its own. */
export function SaveSearch({ filters }: { filters: ReportFilters }): ReactNode {
  const { t } = useTranslation('search');
  const { user } = useViewer();
  const { pathname, search } = useLocation();
  const foundPeople = useFoundPeopleShare(filters);
  const alert = foundPeople !== 'all';
  const save = useSearchWrite(() => api('POST /saved-searches', { body: { filters, alert } }));

  if (!user) {
    return (
      <ButtonLink {...LOOK} to={leadingTo('/signin', pathname + search)}>
        {t('save.signIn')}
      </ButtonLink>
    );
  }
  return (
    <>
      <Button {...LOOK} busy={save.isPending} onClick={() => save.mutate()}>
        {t('save.button')}
      </Button>
      {(save.isSuccess || save.isError) && (
        <div className="basis-full">
          <ErrorNotice error={save.error} />
          {save.isSuccess && (
            <Notice tone="success" title={t('save.done')}>
              {alert && <p>{t('save.willAlert')}</p>}
              {foundPeople !== 'none' && <p>{t('noFoundPeople')}</p>}
              <Link to="/searches" className="link">
                {t('save.seeAll')}
              </Link>
            </Notice>
          )}
        </div>
      )}
    </>
  );
}
