import { hasRole } from '@reunion/contracts/roles';
import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { ActionCard, NavItem } from '@reunion/ui';
import { PackagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

function useTakesThingsIn(): boolean {
  const { subjects } = usePortal();
  return hasRole(useViewer().role, 'staff') && subjects.some((subject) => subject !== 'person');
}

// A component of its own, so that only staff fetch the texts.
function Entry(): ReactNode {
  const { t } = useTranslation('posters');
  return (
    <NavItem to="/admin/intake" icon={PackagePlus}>
      {t('intake.title')}
    </NavItem>
  );
}

export function IntakeEntry(): ReactNode {
  return useTakesThingsIn() && <Entry />;
}

export function IntakeCard(): ReactNode {
  const { t } = useTranslation('posters');
  if (!useTakesThingsIn()) return null;
  return (
    <ActionCard
      to="/admin/intake"
      icon={PackagePlus}
      title={t('intake.title')}
      description={t('intake.card')}
    />
  );
}
