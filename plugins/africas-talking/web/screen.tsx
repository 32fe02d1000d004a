import {
  ButtonLink,
  ConfirmButton,
  CopyField,
  ErrorState,
  Loading,
  Notice,
  Section,
  Skeleton,
} from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client, setupQuery } from './queries.ts';

const CALLBACKS = ['deliveries', 'replies', 'optOuts'] as const;

export default function Screen(): ReactNode {
  const { t } = useTranslation('africas-talking');
  const { data, error, refetch } = useQuery(setupQuery);
  // Also after a failure, since only the answer may have been lost.
  const replaceKey = (): Promise<unknown> => client('POST /callback-keys').finally(refetch);

  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-28" />
      </Loading>
    );
  }
  return (
    <>
      {data.sandbox && <Notice tone="warning">{t('sandbox')}</Notice>}
      <Section title={t('setup.title')}>
        <div className="max-w-2xl space-y-4">
          <p>{t('setup.text')}</p>
          {CALLBACKS.map((name) => (
            <CopyField
              key={data[name]}
              label={t(`${name}.label`)}
              hint={t(`${name}.hint`)}
              value={data[name]}
            />
          ))}
          <p className="text-muted">{t('setup.secret')}</p>
          <ConfirmButton
            label={t('key.replace')}
            question={t('key.question')}
            done={t('key.done')}
            run={replaceKey}
          >
            <p>{t('key.consequence')}</p>
          </ConfirmButton>
        </div>
      </Section>
      <Section title={t('test.title')}>
        <p className="mb-3 max-w-2xl">{t('test.text')}</p>
        <ButtonLink to="/admin/texts" variant="secondary">
          {t('test.link')}
        </ButtonLink>
      </Section>
    </>
  );
}
