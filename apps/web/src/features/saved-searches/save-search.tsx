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

interface SaveSearchProps {
  filters: ReportFilters;
  /** The search found nothing, so this is the next thing to do. */
  leads?: boolean;
}

const ASIDE = { variant: 'secondary', size: 'small', className: 'sm:ml-auto' } as const;

/** For a row that wraps: what it has to say takes a line of its own. */
export function SaveSearch({ filters, leads = false }: SaveSearchProps): ReactNode {
  const { t } = useTranslation('search');
  const { user } = useViewer();
  const { pathname, search } = useLocation();
  const foundPeople = useFoundPeopleShare(filters);
  const alert = foundPeople !== 'all';
  const save = useSearchWrite(() => api('POST /saved-searches', { body: { filters, alert } }));
  const look = { icon: BellPlus, ...(!leads && ASIDE) };
  const keepsLooking = leads && alert;

  if (!user) {
    return (
      <ButtonLink {...look} to={leadingTo('/signin', pathname + search)}>
        {t(keepsLooking ? 'save.signInToKeepLooking' : 'save.signIn')}
      </ButtonLink>
    );
  }
  return (
    <>
      <Button {...look} busy={save.isPending} onClick={() => save.mutate()}>
        {t(keepsLooking ? 'save.keepLooking' : 'save.button')}
      </Button>
      {(save.isSuccess || save.isError) && (
        <div className="order-last basis-full">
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
