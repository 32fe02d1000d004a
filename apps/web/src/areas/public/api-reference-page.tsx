import {
  EmptyState,
  ErrorState,
  Loading,
  PageHeader,
  Section,
  Skeleton,
  TextField,
} from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { referenceQuery } from '../../features/api-reference/openapi-document.ts';
import { OperationEntry } from '../../features/api-reference/operation-entry.tsx';

function Operations({ words }: { words: string[] }): ReactNode {
  const { t } = useTranslation('api-keys');
  const { data, error, refetch } = useQuery(referenceQuery);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }

  const shown = data.operations.filter(({ method, path, summary }) =>
    words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word)),
  );
  if (shown.length === 0) return <EmptyState icon={SearchX} title={t('reference.none')} />;
  return [...new Set(shown.flatMap(({ tags }) => tags))].toSorted().map((tag) => (
    <Section key={tag} title={tag}>
      <div className="divide-y divide-line overflow-hidden card dense:rounded-xl">
        {shown
          .filter(({ tags }) => tags.includes(tag))
          .map((operation) => (
            <OperationEntry
              key={operation.method + operation.path}
              operation={operation}
              named={data.named}
            />
          ))}
      </div>
    </Section>
  ));
}

export default function ApiReferencePage(): ReactNode {
  const { t } = useTranslation('api-keys');
  const [filter, setFilter] = useState('');
  const base = `${window.location.origin}/api/v1`;

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('reference.title')} lead={t('reference.lead')}>
        <a href={`${base}/openapi.json`} className="link">
          openapi.json
        </a>
      </PageHeader>
      <div className="space-y-6">
        <pre className="rounded-xl bg-sand p-4 text-sm whitespace-pre-wrap wrap-anywhere">
          {`curl ${base}/reports -H "Authorization: Bearer $API_KEY"`}
        </pre>
        <TextField
          type="search"
          name="filter"
          label={t('reference.filter')}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <Operations words={filter.toLowerCase().split(' ')} />
      </div>
    </div>
  );
}
