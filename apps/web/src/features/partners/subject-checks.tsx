import { type SharedSubject, sharedSubjectSchema } from '@reunion/contracts';
import { Checkbox, FieldGroup } from '@reunion/ui';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

interface SubjectChecksProps {
  subjects: SharedSubject[];
  error?: string;
  onChange: (subjects: SharedSubject[]) => void;
}

export function SubjectChecks({ subjects, error, onChange }: SubjectChecksProps): ReactNode {
  const { t } = useTranslation('partners');
  return (
    <FieldGroup name={useId()} label={t('subjects.label')} error={error}>
      {sharedSubjectSchema.options.map((subject) => (
        <Checkbox
          key={subject}
          label={t(`subjects.${subject}`)}
          checked={subjects.includes(subject)}
          onChange={({ target }) =>
            onChange(
              target.checked ? [...subjects, subject] : subjects.filter((one) => one !== subject),
            )
          }
        />
      ))}
    </FieldGroup>
  );
}
