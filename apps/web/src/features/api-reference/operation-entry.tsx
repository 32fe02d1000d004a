import { Badge } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedSchemas, Operation, Schema } from './openapi-document.ts';
import { SchemaFields } from './schema-fields.tsx';

interface OperationProps {
  operation: Operation;
  named: NamedSchemas;
}

function parametersIn({ parameters }: Operation, place: string): Schema | undefined {
  const here = parameters.filter((parameter) => parameter.in === place);
  if (here.length === 0) return undefined;
  return {
    properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
    required: here.flatMap(({ name, required }) => (required ? [name] : [])),
  };
}

function OperationDetails({ operation, named }: OperationProps): ReactNode {
  const { t } = useTranslation('api-keys');
  const { security, requestBody, responses } = operation;
  const [role = 'visitor'] = security.flatMap(({ session = [] }) => session);
  const [scope] = security.flatMap(({ apiKey = [] }) => apiKey);
  const [status = '', answer] = Object.entries(responses)[0] ?? [];
  const [answerType = '', answerBody] = Object.entries(answer?.content ?? {})[0] ?? [];

  const parts = [
    ...(['query', 'header'] as const).flatMap((place) => {
      const schema = parametersIn(operation, place);
      return schema ? [{ title: t(`reference.${place}`), schema }] : [];
    }),
    ...Object.entries(requestBody?.content ?? {}).map(([type, { schema }]) => ({
      title: t('reference.body', { type }),
      schema,
    })),
    { title: t('reference.answer', { status, type: answerType }), schema: answerBody?.schema },
  ];

  return (
    <div className="space-y-4 px-4 pb-4">
      <p className="text-sm text-muted">
        {t('reference.role', { role })}{' '}
        {scope ? t('reference.scope', { scope }) : t('reference.noKey')}
      </p>
      {parts.map(({ title, schema }) => (
        <div key={title}>
          <h3 className="font-semibold">{title}</h3>
          {schema && <SchemaFields schema={schema} named={named} />}
        </div>
      ))}
    </div>
  );
}

export function OperationEntry({ operation, named }: OperationProps): ReactNode {
  const { method, path, summary } = operation;
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary
        lang="en"
        className="flex cursor-pointer items-start gap-3 px-4 py-2.5 hover:bg-paper"
      >
        <span className="w-18 shrink-0">
          <Badge tone={method === 'GET' ? 'neutral' : method === 'DELETE' ? 'danger' : 'accent'}>
            {method}
          </Badge>
        </span>
        <span className="min-w-0 text-sm text-muted">
          <code className="block font-semibold wrap-anywhere text-ink">{path}</code>
          {summary}
        </span>
      </summary>
      {open && <OperationDetails operation={operation} named={named} />}
    </details>
  );
}
