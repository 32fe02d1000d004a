import type { TreePlace } from '@reunion/contracts';
import { Badge } from '@reunion/ui';
import { RowButton } from '@reunion/ui/table';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { RemoveDialog } from './remove-dialog.tsx';
import { RenameDialog } from './rename-dialog.tsx';

export function PlaceLink({ path, children }: { path: string[]; children: string }): ReactNode {
  const search = String(new URLSearchParams(path.length > 0 ? { in: path.join('/') } : {}));
  return (
    <Link to={{ search }} preventScrollReset className="inline-block py-2.5 link dense:py-1">
      {children}
    </Link>
  );
}

interface PlaceRowProps {
  parent: string[];
  place: TreePlace;
  /** The name of the next level, if there is one. */
  below?: string;
}

export function PlaceRow({ parent, place, below }: PlaceRowProps): ReactNode {
  const { t } = useTranslation('place-editor');
  const { name, supplied, inside } = place;
  const path = [...parent, name];
  const [dialog, setDialog] = useState<'rename' | 'remove'>();
  const close = (): void => setDialog(undefined);

  return (
    <li className="flex min-h-11 flex-wrap items-center gap-x-2 py-0.5 dense:min-h-9">
      <p className="min-w-0 grow basis-24 wrap-anywhere">
        {below ? <PlaceLink path={path}>{name}</PlaceLink> : name}{' '}
        {below && (
          <span className="ml-1 text-sm whitespace-nowrap text-muted">
            {t('tree.inside', { level: below, number: inside })}
          </span>
        )}
      </p>
      {supplied ? (
        <Badge tone="neutral">{t('tree.supplied')}</Badge>
      ) : (
        <div className="flex text-sm">
          <RowButton
            icon={Pencil}
            label={t('rename.action')}
            rowName={name}
            onClick={() => setDialog('rename')}
          />
          <RowButton
            icon={Trash2}
            label={t('remove.action')}
            rowName={name}
            onClick={() => setDialog('remove')}
          />
        </div>
      )}
      {dialog === 'rename' && <RenameDialog path={path} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog path={path} onClose={close} />}
    </li>
  );
}
