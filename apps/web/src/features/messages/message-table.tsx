import type { MessageView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { EmptyState, toast, useErrorText } from '@reunion/ui';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Forward, Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../data-table/confirm-dialog.tsx';
import { DataTable } from '../data-table/data-table.tsx';
import { type Outcome, OutcomeDialog } from '../data-table/outcome-dialog.tsx';
import { RowButton } from '../data-table/row-button.tsx';
import { useDeletion } from '../data-table/use-deletion.tsx';
import { useTableAddress } from '../data-table/use-table-address.ts';
import { useMessageColumns } from './message-columns.tsx';

const INBOX = ['messages', 'inbox'];

export function MessageTable(): ReactNode {
  const { t } = useTranslation('admin');
  const errorText = useErrorText();
  const queryClient = useQueryClient();
  const columns = useMessageColumns();
  const address = useTableAddress(columns);
  const list = useQuery({
    queryKey: [...INBOX, address.query],
    queryFn: () => api('GET /messages', { query: address.query }),
    placeholderData: keepPreviousData,
    // People come here from a notification, for a message that the cache does not have yet.
    staleTime: 0,
  });
  const [toForward, setToForward] = useState<MessageView | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  const nameOf = ({ name }: MessageView): string => t('messages.from', { name });
  const refresh = (): void => void queryClient.invalidateQueries({ queryKey: INBOX });

  function succeed(what: 'deleted' | 'forwarded'): void {
    toast(t(`messages.${what}`));
    refresh();
  }

  function fail(what: 'deleteFailed' | 'forwardFailed', error: Error): void {
    setOutcome({ tone: 'danger', message: t(`messages.${what}`, { message: errorText(error) }) });
  }

  const deletion = useDeletion<MessageView>({
    nameOf,
    warning: t('messages.deleteWarning'),
    remove: ({ id }) => api('DELETE /messages/:id', { params: { id } }),
    onDeleted: () => succeed('deleted'),
    onFailed: (error) => fail('deleteFailed', error),
  });
  const forward = useMutation({
    mutationFn: ({ id }: MessageView) => api('POST /messages/:id/forward', { params: { id } }),
    onSuccess: () => succeed('forwarded'),
    onError: (error) => fail('forwardFailed', error),
    onSettled: () => setToForward(null),
  });

  return (
    <>
      <DataTable
        label={t('messages.title')}
        address={address}
        list={list}
        view={{
          columns,
          nameOf,
          cardTitle: ({ name }) => name,
          actions: (message) => (
            <>
              {message.canForward && (
                <RowButton
                  due
                  icon={Forward}
                  label={t('messages.forward')}
                  rowName={nameOf(message)}
                  onClick={() => setToForward(message)}
                />
              )}
              {deletion.button(message)}
            </>
          ),
        }}
        bulkActions={[deletion.inBulk]}
        onBulkDone={refresh}
        empty={
          <EmptyState
            icon={Inbox}
            title={t('messages.empty')}
            description={t(address.query.q ? 'table.narrowedHint' : 'messages.emptyHint')}
          />
        }
        failure={(message = t('table.malformed')) => ({
          title: t('messages.loadFailed', { message }),
        })}
      />
      {deletion.dialog}
      {toForward && (
        <ConfirmDialog
          question={t('messages.forwardQuestion')}
          warning={t('messages.forwardWarning')}
          action={t('messages.forward')}
          busy={forward.isPending}
          onConfirm={() => forward.mutate(toForward)}
          onCancel={() => setToForward(null)}
        />
      )}
      {outcome && <OutcomeDialog outcome={outcome} onClose={() => setOutcome(null)} />}
    </>
  );
}
