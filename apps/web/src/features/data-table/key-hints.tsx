import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const KEYS = { move: '↑ ↓', select: 'x', edit: 'e', delete: 'Del', search: '/' };

export type Shortcut = keyof typeof KEYS;

export function KeyHints({ shortcuts }: { shortcuts: Shortcut[] }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <p className="flex items-center gap-3 text-xs text-muted">
      {t('table.keys.title')}
      {shortcuts.map((shortcut) => (
        <span key={shortcut}>
          <kbd className="rounded border border-line bg-white px-1 font-sans">{KEYS[shortcut]}</kbd>{' '}
          {t(`table.keys.${shortcut}`)}
        </span>
      ))}
    </p>
  );
}
