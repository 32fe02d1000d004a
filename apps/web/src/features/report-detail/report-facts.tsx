import type { CategoryDefinition, PropertyDefinition, ReportView } from '@reunion/contracts';
import { CalendarDays, type LucideIcon, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PropertyFacts } from '../reports/property-facts.tsx';
import { useOccurredText } from '../reports/use-occurred-text.ts';
import { traitKeysOf } from '../reports/use-report-traits.ts';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-1.5">
      <h2 className="text-xl heading dense:text-base">{title}</h2>
      {children}
    </section>
  );
}

function Line({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    text && (
      <p className="flex gap-2.5">
        <Icon className="mt-0.5 size-5 shrink-0 text-accent" />
        <span className="min-w-0">{text}</span>
      </p>
    )
  );
}

/** One that is not public keeps its row, which says who sees it. */
function isInHeading(
  report: ReportView,
  { key, matching, visibility }: PropertyDefinition,
): boolean {
  const isName = matching === 'name' && report.subject !== 'document';
  return visibility === 'public' && (isName || traitKeysOf(report).includes(key));
}

interface ReportFactsProps {
  report: ReportView;
  category: CategoryDefinition;
}

/** When, where and what to look for. The name and its traits stand above, in the heading. */
export function ReportFacts({ report, category }: ReportFactsProps): ReactNode {
  const { t } = useTranslation();
  const occurred = useOccurredText();
  const { subject, direction, comment, place, properties } = report;
  const details = category.properties.filter(
    (property) => property.key in properties && !isInHeading(report, property),
  );
  const isSought = direction === 'lost' && report.status !== 'resolved';

  return (
    <div className="space-y-5">
      <Part
        title={t(
          subject === 'person' && direction === 'lost' ? 'notice.lastSeen' : `notice.${direction}`,
        )}
      >
        <Line icon={CalendarDays} text={occurred(report)} />
        <Line icon={MapPin} text={place.filter(Boolean).reverse().join(', ')} />
      </Part>
      {(comment || details.length > 0) && (
        <Part title={t(isSought ? 'notice.lookFor' : 'notice.description')}>
          {comment && (
            <p dir="auto" className="whitespace-pre-line">
              {comment}
            </p>
          )}
          <dl className="divide-y divide-line empty:hidden">
            <PropertyFacts report={report} definitions={details} />
          </dl>
        </Part>
      )}
    </div>
  );
}
