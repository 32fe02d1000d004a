import { ApiError, isProblem } from '@reunion/plugin-sdk/web';
import { ErrorNotice, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

interface BatchFailureProps {
  error: Error | null;
  /** Where an attempt whose answer was lost can be found. */
  list?: 'transfers' | 'stocktakes' | 'disposals';
}

export function BatchFailure({ error, list }: BatchFailureProps): ReactNode {
  const { t } = useTranslation('stock');
  const fields = Object.values((error instanceof ApiError && error.problem.errors) || {});
  if (list && isProblem(error, 'idempotency_key_reused')) {
    return (
      <Notice tone="danger">
        <p>{t('savedBefore')}</p>
        <Link to={`/admin/stock/${list}?office=all`} className="link">
          {t(`${list}.title`)}
        </Link>
      </Notice>
    );
  }
  if (fields.length === 0) return <ErrorNotice error={error} />;
  return <Notice tone="danger">{fields.map(({ message }) => message).join('. ')}</Notice>;
}
