import type { ConsequencesView, Mention, ReportView } from '@reunion/contracts';
import { useTranslation } from 'react-i18next';

type Part<Name extends keyof ConsequencesView> = ConsequencesView[Name][number];

function isDeath({ kind }: Part<'told'>): boolean {
  return kind === 'person-deceased';
}

function wayOf({ channels }: Part<'told'>) {
  if (!channels) return 'somehow';
  if (!channels.includes('call')) return channels.length > 0 ? 'by' : 'not';
  // A text needs a call beside it only if it leaves the news unsaid.
  if (channels.includes('text')) return 'textAndCall';
  return channels.length > 1 ? 'byAndCall' : 'call';
}

/** Words what a dry run found. `seen` tells what kind of report a mention is. */
export function useSentences(
  { reports, claims, matches, told }: ConsequencesView,
  seen: ReportView[],
): Record<keyof ConsequencesView, string[]> {
  const { t } = useTranslation(['decisions', 'app']);
  const nameOf = ({ title, reference }: Mention): string =>
    title ? t('named', { title, reference }) : t('unnamed', { reference });

  function ofReport({ report: mention, status, outcome, audience }: Part<'reports'>): string {
    const report = nameOf(mention);
    if (status === 'resolved') {
      const ending = t(outcome ? `app:outcome.${outcome}` : 'app:status.resolved');
      return t(`reports.${audience === 'staff' ? 'closes' : 'closesListed'}`, { report, ending });
    }
    if (status !== 'open') return t(`reports.${status}`, { report });

    const known = seen.find(({ id }) => id === mention.id);
    const isMissing = known?.subject === 'person' && known.direction === 'lost';
    return t(`reports.${isMissing ? 'missing' : 'open'}.${audience}`, { report });
  }

  function ofClaim(claim: Part<'claims'>): string {
    const name = claim.name || t('roles.claimant');
    if (!claim.hasPickUpCode) return t('claims.ends', { name });

    const news = told.find((one) => one.role === 'claimant' && [claim.name, ''].includes(one.name));
    const hears = news && !['call', 'textAndCall', 'not'].includes(wayOf(news));
    return t(hears ? 'claims.codeAndTold' : 'claims.code', { name });
  }

  function ofMatch({ lost, found, state, claimant }: Part<'matches'>): string {
    if (lost && claimant !== null)
      return t('matches.walkIn', { lost: nameOf(lost), claimant: claimant || t('roles.claimant') });
    return lost && found
      ? t(`matches.${state}`, { lost: nameOf(lost), found: nameOf(found) })
      : t(`matches.unseen.${state}`);
  }

  function ofNews(news: Part<'told'>): string {
    const { name, role } = news;
    const who = name ? t(`namedRoles.${role}`, { name }) : t(`roles.${role}`);
    if (isDeath(news)) return t('death.call', { who });
    const written = (news.channels ?? [])
      .filter((way) => way !== 'call')
      .map((way) => t(`ways.${way}`));
    const last = written.pop() ?? '';
    const ways = written.length > 0 ? t('ways.and', { others: written.join(', '), last }) : last;
    return t(`told.${wayOf(news)}`, { who, ways });
  }

  // Two dry runs of one batch may meet the same match, or the same person.
  return {
    reports: [
      ...new Set(reports.map(ofReport)),
      ...(told.some(isDeath) ? [t('death.staysOpen')] : []),
    ],
    claims: [...new Set(claims.map(ofClaim))],
    matches: [...new Set(matches.map(ofMatch))],
    told: [...new Set(told.map(ofNews))],
  };
}
