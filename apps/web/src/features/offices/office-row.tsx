import type { OfficeView } from '@reunion/contracts';
import { api, viewerQuery } from '@reunion/plugin-sdk/web';
import { ActionDialog, Badge, Button, ErrorNotice } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { officesQuery } from './use-offices.ts';

interface OfficeRowProps {
  office: OfficeView;
  onEdit: () => void;
}

export function OfficeRow({ office, onEdit }: OfficeRowProps): ReactNode {
  const { t } = useTranslation('offices');
  const { id, name, address, hours, phone, shelves, closed } = office;
  const queryClient = useQueryClient();
  const nameId = useId();
  const [asking, setAsking] = useState(false);
  const change = useMutation({
    mutationFn: (body: { closed: boolean }) => api('PATCH /offices/:id', { params: { id }, body }),
    async onSuccess() {
      // It may have been the admin's own home office.
      void queryClient.invalidateQueries(viewerQuery);
      await queryClient.invalidateQueries(officesQuery);
      setAsking(false);
    },
  });
  const button = { variant: 'secondary', size: 'small', 'aria-describedby': nameId } as const;

  return (
    <li className="space-y-2 p-4">
      <div className="flex flex-wrap items-start gap-3">
        <div className="min-w-0 grow basis-56 wrap-anywhere">
          <h2 id={nameId} className="font-semibold">
            {name} {closed && <Badge tone="neutral">{t('list.closed')}</Badge>}
          </h2>
          <p>{address}</p>
          <p className="flex flex-wrap gap-x-4 text-muted *:empty:hidden">
            <span>{hours}</span>
            <span>{phone}</span>
          </p>
          {shelves.length > 0 && (
            <p className="line-clamp-2 text-sm text-muted">
              {t('list.shelves', { shelves: shelves.join(', ') })}
            </p>
          )}
        </div>
        <div className="flex gap-2">
          <Button {...button} onClick={onEdit}>
            {t('list.edit')}
          </Button>
          <Button
            {...button}
            busy={closed && change.isPending}
            onClick={() => (closed ? change.mutate({ closed: false }) : setAsking(true))}
          >
            {t(closed ? 'list.reopen' : 'list.close')}
          </Button>
        </div>
      </div>
      {asking ? (
        <ActionDialog
          title={t('list.closeQuestion', { name })}
          action={t('list.close')}
          busy={change.isPending}
          error={change.error}
          onSubmit={() => change.mutate({ closed: true })}
          onClose={() => {
            change.reset();
            setAsking(false);
          }}
        >
          <p>{t('list.closeMeans')}</p>
        </ActionDialog>
      ) : (
        <ErrorNotice error={change.error} />
      )}
    </li>
  );
}
