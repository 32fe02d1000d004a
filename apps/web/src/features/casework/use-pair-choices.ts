import type { Intent, PairView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { useQueries } from '@tanstack/react-query';
import { Check, HandHelping, MessageSquareOff, RotateCcw, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Choice, Departure } from '../decisions/decision.ts';
import { outcomesQuery } from '../decisions/queries.ts';
import { versionsOf } from '../reports/writes.ts';
import { isActive } from './is-active.ts';

/** Two reports that a clerk has put side by side have no id until they are confirmed. */
export type Pair = Pick<PairView, 'lost' | 'found' | 'state'> & { id?: string };

export function usePairChoices({ id, state, lost, found }: Pair): (Choice | Departure)[] {
  const { t } = useTranslation('casework');
  const { title } = useReportWording();
  const isPerson = lost.subject === 'person';
  const isDeath = found.condition === 'deceased';
  const seen = [lost, found];
  const headers = versionsOf(seen);
  const outcomes = useQueries({ queries: isPerson ? seen.map(outcomesQuery) : [] });
  const mayDecline = isPerson && outcomes.every(({ data }) => data?.includes('declines-contact'));
  const names = { lost: title(lost), found: title(found) };
  const ids = { lostId: lost.id, foundId: found.id };
  const intent = (declinesContact: boolean): Intent => ({
    action: 'confirm-match',
    ...ids,
    declinesContact,
  });
  const pair = (declinesContact: boolean): Promise<unknown> =>
    api('POST /matches', { headers, body: { ...ids, declinesContact } });

  const confirm: Choice = {
    seen,
    shortcut: 'c',
    label: t('pair.confirm'),
    icon: Check,
    primary: true,
    question: {
      title: t('pair.confirmQuestion'),
      text: t(`pair.${isDeath ? 'confirmDeath' : isPerson ? 'confirmPerson' : 'confirmThing'}`),
      intent: intent(false),
    },
    run: () => pair(false),
    verdict: { text: t(isDeath ? 'pair.confirmedDeath' : 'pair.confirmed', names) },
  };
  const decline: Choice = {
    seen,
    shortcut: 'd',
    label: t('pair.decline'),
    icon: MessageSquareOff,
    question: {
      title: t('pair.declineQuestion'),
      text: t('pair.declineMeans', names),
      intent: intent(true),
    },
    run: () => pair(true),
    verdict: { text: t('pair.declined', names) },
  };
  const declines = mayDecline ? [decline] : [];

  if (!isActive(lost) || !isActive(found)) return [];
  if (lost.deathUntold || found.deathUntold) return [];
  if (!id) return [confirm, ...declines];

  const reopen = (): Promise<unknown> => api('POST /matches/:id/reopen', { params: { id } });
  const reject: Choice = {
    seen,
    shortcut: 'r',
    label: t('pair.reject'),
    icon: X,
    run: () => api('POST /matches/:id/reject', { params: { id }, headers }),
    verdict: { text: t('pair.rejected', names), undo: reopen },
  };
  if (state === 'suggested') return [confirm, reject, ...declines];
  if (state === 'rejected') {
    const verdict = { text: t('pair.reopened', names) };
    return [
      { shortcut: 's', label: t('pair.reopen'), icon: RotateCcw, seen, run: reopen, verdict },
    ];
  }

  const to = `/reports/${found.id}/handover`;
  return [
    { shortcut: 'h', label: t('handover.start'), icon: HandHelping, primary: true, to },
    {
      ...reject,
      question: {
        title: t('pair.unpairQuestion'),
        text: t('pair.unpairMeans'),
        intent: { action: 'reject-match', matchId: id },
      },
      verdict: { text: reject.verdict.text },
    },
    ...declines,
  ];
}
