import {
  BYTES_PER_MEGABYTE,
  isFoundByGuest,
  isFoundThing,
  issue,
  MAX_PHOTO_MEGABYTES,
  MAX_PHOTOS_PER_REPORT,
  needsPhoto,
  type ReportRules,
} from '@reunion/contracts';
import {
  Checkbox,
  FieldGroup,
  IconButton,
  PhotoButton,
  ProgressBar,
  useIssueText,
  usePhotoPreview,
} from '@reunion/ui';
import { FileImage, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { type FormPhoto, keyOfPhoto, type ReportFormState } from './form-values.ts';
import { PhotoAgeField } from './photo-age-field.tsx';
import { marksOf, nameOfFile, withMarks } from './photo-marks.ts';
import { useIsShrinking, useShrinkPhotos } from './use-shrink-photos.ts';

function FilePreview({ file, alt }: { file: File; alt: string }): ReactNode {
  const { t } = useTranslation(['report-form', 'app', 'ui']);
  const picture = usePhotoPreview(file);
  if (picture) return <img src={picture.url} alt={alt} className="size-full object-cover" />;
  return (
    picture === null && (
      <div className="flex size-full flex-col justify-end p-2 text-xs text-muted">
        <FileImage className="mb-auto size-6" />
        <span className="truncate font-semibold">{nameOfFile(file)}</span>
        {t('form.noPreview')}
      </div>
    )
  );
}

interface PhotoFieldProps {
  form: ReportFormState;
  rules: ReportRules;
}

export function PhotoField({ form, rules }: PhotoFieldProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app', 'ui']);
  const { value: photos, onChange } = useController({
    control: form.control,
    name: 'photos',
  }).field;
  const [refusal, setRefusal] = useState<string>();
  const issueText = useIssueText();
  const shrink = useShrinkPhotos();
  const shrinking = useIsShrinking();
  const { subject } = rules.category;
  const isCard = isFoundByGuest(rules);

  function change(next: FormPhoto[]): void {
    onChange(next);
    form.clearErrors('photos');
    setRefusal(undefined);
  }

  // The server has the same limits, but would only say so after a long upload.
  async function add(chosen: File[]): Promise<void> {
    const { photos: files, others } = await shrink(chosen);
    const [other] = others;
    const light = files.filter(({ size }) => size <= MAX_PHOTO_MEGABYTES * BYTES_PER_MEGABYTE);
    const present = form.getValues('photos');
    // A photo that is chosen again keeps its marks.
    const all = [
      ...new Map(
        [...present, ...light, ...present].map((photo) => [keyOfPhoto(photo), photo]),
      ).values(),
    ];
    change(all.slice(0, MAX_PHOTOS_PER_REPORT));
    if (other) {
      setRefusal(issueText(issue('not_a_photo', { name: other.name })));
    } else if (light.length < files.length) {
      setRefusal(t('ui:problems.photo_too_large', { max: MAX_PHOTO_MEGABYTES }));
    } else if (all.length > MAX_PHOTOS_PER_REPORT) {
      setRefusal(t('ui:problems.too_many_photos', { max: MAX_PHOTOS_PER_REPORT }));
    }
  }

  return (
    <FieldGroup
      name="photos"
      label={t(isCard ? 'card.photo' : `form.photos.${subject}`)}
      hint={t(isCard ? 'card.photoHint' : `form.photoHint.${subject}.${rules.direction}`)}
      error={refusal ?? form.errorOf('photos')}
      optional={!isCard && !needsPhoto(rules)}
    >
      <ul className="mb-3 flex flex-wrap gap-3 empty:hidden">
        {photos.map((photo, index) => {
          const alt = t('app:report.photoNumber', { number: index + 1 });
          const { staffOnly, ageTaken } = marksOf(photo);
          const replace = (marked: FormPhoto): void =>
            change(photos.map((one) => (one === photo ? marked : one)));
          return (
            <li key={keyOfPhoto(photo)} className="relative w-32">
              <div className="size-32 overflow-hidden rounded-xl bg-sand">
                {photo instanceof File ? (
                  <FilePreview file={photo} alt={alt} />
                ) : (
                  <img src={photo.smallUrl} alt={alt} className="size-full object-cover" />
                )}
              </div>
              <IconButton
                icon={X}
                label={t('form.removePhoto', { number: index + 1 })}
                className="absolute -top-1.5 -right-1.5 border border-line bg-white shadow-card"
                onClick={() => change(photos.filter((other) => other !== photo))}
              />
              {subject === 'person' && (
                <PhotoAgeField
                  photoName={alt}
                  value={ageTaken}
                  onChange={(age) => replace(withMarks(photo, { ageTaken: age }))}
                />
              )}
              {((isFoundThing(rules) && !isCard) || staffOnly) && (
                <div className="text-sm">
                  <Checkbox
                    label={t('private.photo')}
                    aria-label={`${alt}: ${t('private.photo')}`}
                    checked={staffOnly}
                    onChange={({ target }) =>
                      replace(withMarks(photo, { staffOnly: target.checked }))
                    }
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {shrinking && (
        <div className="mb-3">
          <ProgressBar label={t('form.preparing')} />
        </div>
      )}
      <div className="grid gap-3 sm:flex">
        {isCard && (
          <PhotoButton
            source="camera"
            variant={photos.length > 0 ? 'secondary' : 'primary'}
            onPick={add}
          />
        )}
        <PhotoButton source="files" variant="secondary" multiple onPick={add} />
        {!isCard && <PhotoButton source="camera" variant="secondary" onPick={add} />}
      </div>
    </FieldGroup>
  );
}
