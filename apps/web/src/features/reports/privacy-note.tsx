import type { Audience } from '@reunion/contracts';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PrivacyNote({ audience }: { audience: Exclude<Audience, 'public'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="flex gap-1.5 text-sm text-muted">
      <Lock className="mt-0.75 size-3.5 shrink-0" />
      {t(`privacy.${audience}`)}
    </span>
  );
}
