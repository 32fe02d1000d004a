import { ProgressBar, usePhotoPreview } from '@reunion/ui';
import { ScanFace } from 'lucide-react';
import type { ReactNode } from 'react';

interface SearchProgressProps {
  label: string;
  photo: File | undefined;
  fraction?: number;
}

export function SearchProgress({ label, photo, fraction }: SearchProgressProps): ReactNode {
  const picture = usePhotoPreview(photo);
  return (
    <div className="flex items-center gap-5 card p-5">
      <div className="grid size-24 shrink-0 place-items-center overflow-hidden rounded-xl bg-accent-soft text-accent">
        {picture ? (
          <img src={picture.url} alt="" className="size-24 object-cover" />
        ) : (
          <ScanFace className="size-9" strokeWidth={1.5} />
        )}
      </div>
      <div className="min-w-0 flex-1">
        <ProgressBar label={label} fraction={fraction} />
      </div>
    </div>
  );
}
