import type { MessageView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Dialog, EmptyState, Notice, toast, useErrorText } from '@reunion/ui';
import { DataTable, useRowDeletion, useTableUrlState } from '@reunion/ui/table';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMessageColumns } from './message-columns.tsx';

const INBOX = ['messages', 'inbox'];

export function MessageTable(): ReactNode {
  const { t } = useTranslation(['admin', 'ui']);
  const errorText = useErrorText();
  const queryClient = useQueryClient();
  const columns = useMessageColumns();
  const urlState = useTableUrlState(columns);
  const list = useQuery({
    queryKey: [...INBOX, urlState.query],
    queryFn: () => api('GET /messages', { query: urlState.query }),
    placeholderData: keepPreviousData,
    // People come here from a notification, for a message that the cache does not have yet.
    staleTime: 0,
  });
  const [failure, setFailure] = useState<string | null>(null);

  const nameOf = ({ name }: MessageView): string => t('messages.from', { name });
  const refresh = (): void => void queryClient.invalidateQueries({ queryKey: INBOX });

  const deletion = useRowDeletion<MessageView>({
    nameOf,
    warning: t('messages.deleteWarning'),
    remove: ({ id }) => api('DELETE /messages/:id', { params: { id } }),
    onDeleted() {
      toast(t('messages.deleted'));
      refresh();
    },
    onFailed(error) {
      setFailure(t('messages.deleteFailed', { message: errorText(error) }));
    },
  });

  return (
    <>
      <DataTable
        label={t('messages.title')}
        urlState={urlState}
        list={list}
        view={{
          columns,
          nameOf,
          cardTitle: ({ name }) => name,
          actions: deletion.button,
        }}
        bulkActions={[deletion.inBulk]}
        onBulkDone={refresh}
        empty={
          <EmptyState
            icon={Inbox}
            title={t('messages.empty')}
            description={t(urlState.query.q ? 'table.narrowedHint' : 'messages.emptyHint')}
          />
        }
        failure={(message = t('table.malformed')) => ({
          title: t('messages.loadFailed', { message }),
        })}
      />
      {deletion.dialog}
      {failure && (
        <Dialog title={t('ui:notification')} onClose={() => setFailure(null)}>
          <Notice tone="danger">{failure}</Notice>
        </Dialog>
      )}
    </>
  );
}
