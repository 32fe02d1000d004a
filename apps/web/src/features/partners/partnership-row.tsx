import type { PartnershipView } from '@reunion/contracts';
import { api, isProblem } from '@reunion/plugin-sdk/web';
import { Badge, Button, ConfirmButton } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePartnershipsChanged } from './queries.ts';
import { SubjectsDialog } from './subjects-dialog.tsx';

const CONSEQUENCES = ['stops', 'deletes', 'confirmed', 'again'] as const;

export function PartnershipRow({ partnership }: { partnership: PartnershipView }): ReactNode {
  const { t } = useTranslation('partners');
  const { slug, name, state, subjects, agreed } = partnership;
  const changed = usePartnershipsChanged();
  const [changing, setChanging] = useState(false);
  const ending = state === 'active' ? 'end' : 'withdraw';

  async function end(): Promise<void> {
    try {
      await api('DELETE /partnerships/:slug', { params: { slug } });
    } catch (error) {
      // The partner, or a colleague, has ended it first.
      if (!isProblem(error, 'not_found')) throw error;
    }
    await changed();
  }

  return (
    <li className="flex flex-wrap items-start justify-between gap-3 p-4">
      <div className="min-w-0 flex-1 basis-64 space-y-1">
        <p className="wrap-anywhere">
          <span className="font-semibold">{name}</span>{' '}
          <code className="mr-1 text-muted">{slug}</code>{' '}
          <Badge tone={state === 'active' ? 'success' : 'warning'}>{t(`list.${state}`)}</Badge>
        </p>
        {subjects.map((subject) => (
          <p key={subject} className="text-muted">
            {t(agreed.includes(subject) ? `list.agreed.${subject}` : `list.asked.${subject}`)}
          </p>
        ))}
        {state === 'waiting' && <p>{t('list.notTold')}</p>}
      </div>
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" size="small" onClick={() => setChanging(true)}>
          {t('change.open')}
        </Button>
        <ConfirmButton
          label={t(`${ending}.action`)}
          question={t(`${ending}.question`, { name })}
          done={t(`${ending}.done`, { name })}
          run={end}
        >
          {state === 'active' ? (
            <ul className="list-disc space-y-2 pl-5">
              {CONSEQUENCES.map((key) => (
                <li key={key}>{t(`end.${key}`)}</li>
              ))}
            </ul>
          ) : (
            <p>{t('withdraw.means')}</p>
          )}
        </ConfirmButton>
      </div>
      {changing && <SubjectsDialog partnership={partnership} onClose={() => setChanging(false)} />}
    </li>
  );
}
