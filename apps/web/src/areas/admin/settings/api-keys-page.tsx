import { Button, ButtonLink, CopyField, Dialog, EmptyState, PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { BookOpen, Cable, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiKeyRow } from '../../../features/api-keys/api-key-row.tsx';
import { NewKeyDialog } from '../../../features/api-keys/new-key-dialog.tsx';
import { apiKeysQuery } from '../../../features/api-keys/queries.ts';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function ApiKeysPage(): ReactNode {
  const { t } = useTranslation('api-keys');
  const query = useInfiniteQuery(apiKeysQuery);
  const [dialog, setDialog] = useState<{ secret?: string }>();
  const close = (): void => setDialog(undefined);

  return (
    <div className="max-w-3xl">
      <SettingsHeader section="apiKeys">
        <div className="flex flex-wrap gap-2">
          <ButtonLink to="/api-reference" variant="secondary" icon={BookOpen}>
            {t('reference.title')}
          </ButtonLink>
          <Button icon={Plus} onClick={() => setDialog({})}>
            {t('new.title')}
          </Button>
        </div>
      </SettingsHeader>
      <PagedList
        query={query}
        moreLabel={t('more')}
        empty={<EmptyState icon={Cable} title={t('empty')} description={t('emptyHint')} />}
      >
        {(keys) => (
          <ul className="divide-y divide-line card dense:rounded-xl">
            {keys.map((apiKey) => (
              <ApiKeyRow key={apiKey.id} apiKey={apiKey} />
            ))}
          </ul>
        )}
      </PagedList>
      {dialog && !dialog.secret && (
        <NewKeyDialog onMade={(secret) => setDialog({ secret })} onClose={close} />
      )}
      {dialog?.secret && (
        <Dialog
          title={t('made.title')}
          onClose={close}
          actions={<Button onClick={close}>{t('made.done')}</Button>}
        >
          <CopyField label={t('made.secret')} hint={t('made.hint')} value={dialog.secret} />
        </Dialog>
      )}
    </div>
  );
}
