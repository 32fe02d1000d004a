import { publicPlaceDepth } from '@reunion/contracts';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import {
  ActionDialog,
  Checkbox,
  ErrorNotice,
  FieldGroup,
  Loading,
  Notice,
  Skeleton,
  toast,
} from '@reunion/ui';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { consentOf } from '../decisions/consent-text.ts';
import { useCaseChanged } from '../decisions/queries.ts';
import { publicAlertsQuery } from '../reports/queries.ts';
import type { CaseEditorProps } from './case-dialog.tsx';
import { reachQuery } from './queries.ts';

/** The place itself, each known place that it lies in, and last the empty one, which is everywhere. */
function widening(place: string[]): string[][] {
  const known = place.flatMap((name, level) => (name ? [place.slice(0, level + 1)] : []));
  return [...known.toReversed(), []];
}

function Reach({ place }: { place: string[] }): ReactNode {
  const { t } = useTranslation('cases');
  const { data, error } = useQuery(reachQuery(place));
  if (error) return <ErrorNotice error={error} />;
  if (!data)
    return (
      <Loading>
        <Skeleton className="h-6" />
      </Loading>
    );
  const count = data.subscribers;
  return (
    <p className="font-semibold">{count > 0 ? t('alert.reach', { count }) : t('alert.noReach')}</p>
  );
}

export function AlertDialog({ file: { id, report }, onClose }: CaseEditorProps): ReactNode {
  const { t } = useTranslation('cases');
  const changed = useCaseChanged();
  const queryClient = useQueryClient();
  const places = widening(report.place.slice(0, publicPlaceDepth(usePortal())));
  const [chosen, setChosen] = useState(0);
  const place = places[chosen] ?? [];
  const raising = useMutation({
    mutationFn: () => api('POST /reports/:id/alert', { params: { id }, body: { place } }),
    // Also after a refusal, which may mean that a colleague has raised it.
    onError: changed,
    async onSuccess() {
      await Promise.all([changed(), queryClient.invalidateQueries(publicAlertsQuery)]);
      toast(t('alert.raised'));
      onClose();
    },
  });

  return (
    <ActionDialog
      title={t('alert.question')}
      action={t('alert.action')}
      busy={raising.isPending}
      error={raising.error}
      onSubmit={() => raising.mutate()}
      onClose={onClose}
    >
      <p>{t('alert.means')}</p>
      <FieldGroup name="alertPlace" label={t('alert.where')}>
        {places.map((option, position) => (
          <Checkbox
            key={option.length}
            type="radio"
            name="alertPlace"
            label={option.at(-1) ?? t('alert.everywhere')}
            checked={position === chosen}
            onChange={() => setChosen(position)}
          />
        ))}
      </FieldGroup>
      <div aria-live="polite">
        <Reach place={place} />
      </div>
      {report.consent ? (
        <p className="wrap-anywhere">{t('alert.consent', { who: consentOf(report) })}</p>
      ) : (
        <Notice tone="warning" title={t('alert.noConsent')}>
          <p>
            {t('alert.noConsentHint')}{' '}
            <Link to={`/reports/${id}/edit`} className="link">
              {t('alert.recordConsent')}
            </Link>
          </p>
        </Notice>
      )}
    </ActionDialog>
  );
}
