import type { PartnershipView } from '@reunion/contracts';
import { ActionDialog, Notice } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SubjectChecks } from './subject-checks.tsx';
import { useAsking } from './use-asking.ts';

interface SubjectsDialogProps {
  partnership: PartnershipView;
  onClose: () => void;
}

export function SubjectsDialog({ partnership, onClose }: SubjectsDialogProps): ReactNode {
  const { t } = useTranslation('partners');
  const { slug, name, agreed } = partnership;
  const [subjects, setSubjects] = useState(partnership.subjects);
  const asking = useAsking(onClose);
  const isEmpty = subjects.length === 0;
  const endsMatches = !isEmpty && agreed.some((subject) => !subjects.includes(subject));

  return (
    <ActionDialog
      title={t('change.title', { name })}
      action={t('change.submit')}
      destructive={endsMatches}
      waiting={isEmpty}
      busy={asking.isPending}
      error={asking.error}
      onSubmit={() => asking.mutate({ slug, subjects })}
      onClose={onClose}
    >
      <SubjectChecks
        subjects={subjects}
        error={isEmpty ? t('subjects.none') : undefined}
        onChange={setSubjects}
      />
      {endsMatches && (
        <Notice tone="warning">
          <p>{t('change.ends')}</p>
          <p>{t('end.confirmed')}</p>
        </Notice>
      )}
    </ActionDialog>
  );
}
