import { ButtonLink, PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface StatementProps {
  title: string;
  lead: string;
  /** Each text holds one point a line. */
  topics: { title: string; text: string }[];
}

/** A page of plain facts under headings, which ends with a way to ask about them. */
export function Statement({ title, lead, topics }: StatementProps): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <div className="page-width py-8 sm:py-12">
      <PageHeader title={title} lead={lead} />
      {topics.map((topic) => (
        <section
          key={topic.title}
          className="grid grid-cols-1 gap-x-10 gap-y-3 border-t border-line py-7 md:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]"
        >
          <h2 className="text-xl heading">{topic.title}</h2>
          <ul className="max-w-2xl list-disc space-y-2 pl-5 marker:text-accent">
            {topic.text.split('\n').map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
      <ButtonLink to="/contact" variant="secondary">
        {t('contact.title')}
      </ButtonLink>
    </div>
  );
}
