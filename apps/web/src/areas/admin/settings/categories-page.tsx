import { Button, Notice } from '@reunion/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CategoryRow } from '../../../features/category-builder/category-row.tsx';
import { NewCategoryDialog } from '../../../features/category-builder/new-category-dialog.tsx';
import { WithCategories } from '../../../features/reports/with-categories.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function CategoriesPage(): ReactNode {
  const { t } = useTranslation('categories');
  const [adding, setAdding] = useState(false);
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="categories">
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t('add.title')}
        </Button>
      </SettingsHeader>
      <WithCategories>
        {(categories) => (
          <div className="space-y-3">
            {categories.every(({ enabled }) => !enabled) && (
              <Notice tone="warning">{t('switch.allOff')}</Notice>
            )}
            <ul className="divide-y divide-line card dense:rounded-xl">
              {categories.map((category) => (
                <CategoryRow key={category.key} category={category} />
              ))}
            </ul>
            {adding && (
              <NewCategoryDialog categories={categories} onClose={() => setAdding(false)} />
            )}
          </div>
        )}
      </WithCategories>
    </div>
  );
}
