import type { MessageQuery, MessageView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import type { Column } from '@reunion/ui/table';
import { useTranslation } from 'react-i18next';
import { mailLink } from '../contact/contact-links.ts';

export function useMessageColumns(): Column<MessageView, NonNullable<MessageQuery['sort']>>[] {
  const { t } = useTranslation('admin');
  const timeText = useTimeText();

  return [
    {
      heading: t('columns.name'),
      sort: 'name',
      onCard: 'name',
      className: 'min-w-24 font-semibold wrap-anywhere',
      cell: ({ name }) => name,
    },
    {
      heading: t('columns.email'),
      sort: 'email',
      className: 'min-w-52 wrap-anywhere',
      cell: ({ email }) =>
        email ? (
          // An address may hold a question mark, which would let its sender add to the reply.
          <a href={mailLink(email)} className="inline-block min-h-6 content-center link">
            {email}
          </a>
        ) : (
          '-'
        ),
    },
    {
      heading: t('columns.phone'),
      className: 'whitespace-nowrap',
      cell: ({ phone }) => phone || '-',
    },
    {
      heading: t('columns.message'),
      onCard: 'paragraph',
      className: 'w-[40%]',
      cell: ({ text }) => <p className="py-1 whitespace-pre-line wrap-anywhere">{text}</p>,
    },
    {
      heading: t('columns.received'),
      sort: 'createdAt',
      className: 'min-w-24 text-muted',
      cell: ({ createdAt }) => timeText(createdAt),
    },
  ];
}
