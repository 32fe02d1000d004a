import type { ReportView } from '@reunion/contracts';
import { classes, TextField, useReportWording } from '@reunion/ui';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import type { Card } from './use-card-details.ts';

/** The desk's keys rest while a text is typed, so Enter presses Publish in their place. */
function publishOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.repeat || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.closest('[data-entry]')?.querySelector<HTMLElement>('[data-key=p]')?.click();
}

/** The fields that a found document needs in order to match, beside its photo. */
export function CardDetails({ report, card }: { report: ReportView; card: Card }): ReactNode {
  const { t } = useTranslation(['guest', 'desk']);
  const wording = useCategoryWording();
  const { title } = useReportWording();
  const { photos } = report;

  return (
    <div
      className={classes(
        'grid grid-cols-1 gap-x-5 gap-y-3',
        photos.length > 0 ? 'md:grid-cols-[3fr_2fr] [&_a>img]:max-h-80' : 'max-w-md',
      )}
    >
      <PhotoGallery photos={photos} title={title(report)} />
      <fieldset className="min-w-0 space-y-2">
        <legend className="font-semibold">{t('desk.title')}</legend>
        <output className="block min-h-10 text-sm text-muted">
          {t(`desk.reading.${card.reading ?? 'none'}`)}
        </output>
        {card.fields.map(({ definition, value, suggested, error }, position) => (
          <div key={definition.key} className={classes(suggested && '[&_input]:bg-warning-soft')}>
            <TextField
              name={`card.${definition.key}`}
              label={wording.label(definition)}
              hint={suggested && t('desk.suggested')}
              error={error}
              value={value}
              autoComplete="off"
              spellCheck={false}
              {...keyProps(position === 0 ? 'e' : undefined)}
              onChange={({ target }) => card.change(definition.key, target.value)}
              onKeyDown={publishOnEnter}
            />
          </div>
        ))}
        <p aria-hidden className="text-xs text-muted max-lg:hidden">
          <Shortcut>e</Shortcut> {t('desk:keys.write')} <Shortcut>↵</Shortcut> {t('desk.enter')}{' '}
          <Shortcut>Esc</Shortcut> {t('desk:keys.leave')}
        </p>
      </fieldset>
    </div>
  );
}
