import type { NewReferral, PartnerMatchView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { useTranslation } from 'react-i18next';
import type { Decision } from '../decisions/decision.ts';
import { versionsOf } from '../reports/writes.ts';
import { isDead } from './stage.ts';

/** A colleague or the partner was first. */
export class MatchChanged extends Error {}

interface MatchDecisions {
  refer: (match: PartnerMatchView, referral: NewReferral) => Decision;
  confirm: (match: PartnerMatchView) => Decision;
  /** Confirms it for an adult who wants no contact. */
  decline: (match: PartnerMatchView) => Decision;
  reject: (match: PartnerMatchView) => Decision;
}

function standingOf({ state, referrals }: PartnerMatchView): string {
  return [state, ...referrals.map(({ id }) => id)].join();
}

/**
 * A referral or a rejection leaves the report's version as it was, so the match is read again first.
 * Otherwise a stale page would reopen what was rejected, or delete a referral that nobody has seen.
 */
async function requestFor(seen: PartnerMatchView) {
  const { id, reportId, report } = seen;
  const { items, nextCursor } = await api('GET /partner-matches', { query: { reportId } });
  const now = items.find((match) => match.id === id);
  if (now ? standingOf(now) !== standingOf(seen) : !nextCursor) throw new MatchChanged();
  return { params: { id }, headers: versionsOf([report]) };
}

async function confirm(match: PartnerMatchView, declinesContact: boolean): Promise<unknown> {
  const request = await requestFor(match);
  return api('POST /partner-matches/:id/confirm', { ...request, body: { declinesContact } });
}

export function useMatchDecisions(): MatchDecisions {
  const { t } = useTranslation(['partners', 'casework']);
  const { title } = useReportWording();
  const namesOf = ({ report, partnerName }: PartnerMatchView) => ({
    title: title(report),
    partner: partnerName,
  });

  function confirmMeans({ report, partnerName: partner }: PartnerMatchView): string[] {
    const { subject, direction, condition } = report;
    if (condition === 'deceased') return [t('confirm.deceased', { partner })];
    const told = t('confirm.told');
    if (direction === 'found')
      return [told, t('confirm.weHold'), ...(subject === 'person' ? [t('confirm.adult')] : [])];
    if (subject !== 'person') return [told, t('confirm.theyHold', { partner })];
    // The partner need not have sent the person's condition.
    return [t('confirm.alive', { partner }), t('confirm.mayHaveDied')];
  }

  function rejectMeans({ report, state, partnerName: partner }: PartnerMatchView): string[] {
    const means = t('reject.means', { partner });
    if (state !== 'confirmed') return [means];
    return [means, t(isDead(report) ? 'reject.death' : 'reject.confirmed')];
  }

  return {
    refer: (match, body) => ({
      label: t('refer.submit'),
      seen: [match.report],
      run: async () =>
        api('POST /partner-matches/:id/referrals', { ...(await requestFor(match)), body }),
      verdict: { text: t('refer.done', namesOf(match)) },
    }),
    confirm: (match) => ({
      label: t('confirm.action'),
      seen: [match.report],
      question: { title: t('confirm.question'), text: confirmMeans(match).join('\n\n') },
      run: () => confirm(match, false),
      verdict: { text: t('confirm.done', namesOf(match)) },
    }),
    decline: (match) => ({
      label: t('casework:pair.decline'),
      seen: [match.report],
      question: {
        title: t('casework:pair.declineQuestion'),
        text: t('decline.means', namesOf(match)),
      },
      run: () => confirm(match, true),
      verdict: { text: t('decline.done', namesOf(match)) },
    }),
    reject: (match) => ({
      label: t('reject.action'),
      seen: [match.report],
      question: {
        title: t('reject.question'),
        text: rejectMeans(match).join('\n\n'),
        destructive: true,
      },
      run: async () => api('POST /partner-matches/:id/reject', await requestFor(match)),
      verdict: { text: t('reject.done', namesOf(match)) },
    }),
  };
}
