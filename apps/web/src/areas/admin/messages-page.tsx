import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageTable } from '../../features/messages/message-table.tsx';

export default function MessagesPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <PageHeader title={t('messages.title')} />
      <MessageTable />
    </>
  );
}
