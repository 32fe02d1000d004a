import { Section } from '@reunion/ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportList } from '../report-list/report-list.tsx';

/** Early enough that the list has taken its height before it comes into view. */
const AHEAD = '100% 0px';

/** Fetches the list and its photos only for someone who scrolls towards them. */
export function FoundPeople(): ReactNode {
  const { t } = useTranslation();
  const place = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: AHEAD },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={place}>
      {near ? (
        <ReportList kind="found-people" filters={{ limit: 4 }} />
      ) : (
        <Section title={t('lists.found-people.title')}>
          <div className="h-52 sm:h-104" />
        </Section>
      )}
    </div>
  );
}
