import { issue } from '@reunion/contracts/messages';
import {
  Button,
  FieldGroup,
  PhotoButton,
  ProgressBar,
  useIssueText,
  usePhotoPreview,
} from '@reunion/ui';
import { X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsShrinking, useShrinkPhotos } from '../report-form/use-shrink-photos.ts';

interface SightingPhotoFieldProps {
  label: string;
  hint?: string;
  photo: File | undefined;
  error?: string;
  onChange: (photo: File | undefined) => void;
}

export function SightingPhotoField(props: SightingPhotoFieldProps): ReactNode {
  const { label, hint, photo, error, onChange } = props;
  const { t } = useTranslation('conversations');
  const issueText = useIssueText();
  const picture = usePhotoPreview(photo);
  const shrink = useShrinkPhotos();
  const shrinking = useIsShrinking();
  const [refusal, setRefusal] = useState<string>();

  async function choose(files: File[]): Promise<void> {
    const { photos, others } = await shrink(files);
    const [other] = others;
    setRefusal(other && issueText(issue('not_a_photo', { name: other.name })));
    if (!other) onChange(photos[0]);
  }

  return (
    <FieldGroup name={useId()} label={label} hint={hint} error={refusal ?? error} optional>
      <div className="flex flex-wrap items-center gap-3">
        {picture && (
          <img
            src={picture.url}
            alt={t('sighting.chosenPhoto')}
            className="size-20 rounded-xl object-cover"
          />
        )}
        {photo && picture === null && <p className="min-w-0 truncate">{photo.name}</p>}
        {/* The first button stays, and the focus with it. */}
        <PhotoButton source="files" variant="secondary" onPick={choose}>
          {photo && t('sighting.changePhoto')}
        </PhotoButton>
        {photo ? (
          <Button variant="quiet" icon={X} onClick={() => onChange(undefined)}>
            {t('sighting.removePhoto')}
          </Button>
        ) : (
          <PhotoButton source="camera" variant="secondary" onPick={choose} />
        )}
      </div>
      {shrinking && <ProgressBar label={t('sighting.preparing')} />}
    </FieldGroup>
  );
}
