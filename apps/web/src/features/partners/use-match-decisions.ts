import type { NewReferral, PartnerMatchView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { useTranslation } from 'react-i18next';
import type { Decision } from '../decisions/decision.ts';
import { ifMatch, versionsOf } from '../reports/writes.ts';
import { isDead } from './stage.ts';

interface MatchDecisions {
  refer: (match: PartnerMatchView, referral: NewReferral) => Decision;
  confirm: (match: PartnerMatchView) => Decision;
  /** Confirms it for an adult who wants no contact. */
  decline: (match: PartnerMatchView) => Decision;
  reject: (match: PartnerMatchView) => Decision;
}

function requestFor(seen: PartnerMatchView) {
  return { params: { id: seen.id }, headers: { ...versionsOf([seen.report]), ...ifMatch(seen) } };
}

function confirm(match: PartnerMatchView, declinesContact: boolean): Promise<unknown> {
  return api('POST /partner-matches/:id/confirm', {
    ...requestFor(match),
    body: { declinesContact },
  });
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
      run: () => api('POST /partner-matches/:id/referrals', { ...requestFor(match), body }),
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
      run: () => api('POST /partner-matches/:id/reject', requestFor(match)),
      verdict: { text: t('reject.done', namesOf(match)) },
    }),
  };
}
