import {
  type DateStyle,
  type Direction,
  formatDate,
  type Language,
  limitStackedMarks,
  type ReportView,
  type Subject,
  textIn,
} from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import {
  findVisibleReports,
  originOf,
  presentReport,
  type TenantScope,
  transaction,
  VISITOR,
} from '@reunion/core';

/** What a chat app shows for a link, and whether search engines may list the page. */
export interface LinkPreview {
  title: string;
  description: string;
  url: string;
  image?: string;
  indexable: boolean;
}

// French and Kinyarwanda are machine-translated.
const KINDS: Record<Language, Record<Subject, Record<Direction, string>>> = {
  en: {
    person: { lost: 'Missing person', found: 'Found person' },
    document: { lost: 'Lost document', found: 'Found document' },
    item: { lost: 'Lost item', found: 'Found item' },
  },
  fr: {
    person: { lost: 'Personne disparue', found: 'Personne trouvée' },
    document: { lost: 'Document perdu', found: 'Document trouvé' },
    item: { lost: 'Objet perdu', found: 'Objet trouvé' },
  },
  rw: {
    person: { lost: 'Umuntu wabuze', found: 'Umuntu wabonetse' },
    document: { lost: 'Icyangombwa cyatakaye', found: 'Icyangombwa cyatoraguwe' },
    item: { lost: 'Ikintu cyatakaye', found: 'Ikintu cyatoraguwe' },
  },
};
const RESOLVED: Record<Language, string> = { en: 'Resolved', fr: 'Résolu', rw: 'Byakemutse' };
const CLOSED: Record<Language, string> = { en: 'Closed', fr: 'Clos', rw: 'Ryarafunzwe' };

const REPORT_PAGE = /^\/reports\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\/?$/i;
const MAX_DESCRIPTION = 200;

function describe(
  report: ReportView,
  style: DateStyle & { language: Language },
): Pick<LinkPreview, 'title' | 'description'> {
  const { language } = style;
  // Of a person, "Resolved" would be read as "found safe".
  const ended = report.subject === 'person' && !endedWell(report) ? CLOSED : RESOLVED;
  const kind =
    report.status === 'resolved'
      ? ended[language]
      : KINDS[language][report.subject][report.direction];
  const place = report.place.filter(Boolean).slice(-2).toReversed().join(', ');
  const facts = [formatDate(report.occurredOn, style), place, report.comment]
    .filter(Boolean)
    .join(' · ');
  return {
    title: limitStackedMarks([kind, report.title].filter(Boolean).join(': ')),
    description: limitStackedMarks(facts)
      .replaceAll(/\s+/g, ' ')
      .slice(0, MAX_DESCRIPTION)
      .toWellFormed(),
  };
}

/** The report of this page as a visitor sees it, whoever asks: a preview travels on with its link. */
export async function publicReportAt(
  scope: TenantScope,
  path: string,
): Promise<ReportView | undefined> {
  const visitor = { ...scope, viewer: VISITOR, reads: undefined };
  const [, id] = REPORT_PAGE.exec(path) ?? [];
  const [found] = id ? await transaction(visitor, (ctx) => findVisibleReports(ctx, { id })) : [];
  return found && presentReport(visitor, found);
}

export function previewOf(
  { platform, tenant }: TenantScope,
  path: string,
  language: Language,
  report: ReportView | undefined,
): LinkPreview {
  const origin = originOf(platform.config, tenant);
  const portal = {
    title: tenant.name,
    description: textIn(tenant.settings, tenant.settings.about, language)
      .split('\n', 1)
      .join('')
      .slice(0, MAX_DESCRIPTION)
      .toWellFormed(),
    url: origin + path,
    indexable: !/^\/reports\//i.test(path),
  };
  if (!report) return portal;

  const photo = report.photos.find(({ blurred }) => !blurred);
  return {
    ...portal,
    ...describe(report, { language, dateOrder: tenant.settings.dateOrder }),
    image: photo && origin + photo.mediumUrl,
    indexable: report.subject !== 'person' || tenant.settings.indexPeople,
  };
}
