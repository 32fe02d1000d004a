import { useViewer } from '@reunion/plugin-sdk/web';
import { useEffect, useState } from 'react';
import { readDraftPhotos, saveDraftPhotos } from './draft-photos.ts';
import { draftNameOf } from './draft-store.ts';

/** The one photo of a draft. It is kept as it was shrunk, so a retry sends the same bytes. */
export function useDraftPhoto(form: string): [File | undefined, (photo: File | undefined) => void] {
  const name = draftNameOf(useViewer().user?.id, form);
  const [chosen, setChosen] = useState<{ photo: File | undefined }>();

  useEffect(() => {
    void readDraftPhotos(name).then((kept) => {
      const [photo]: unknown[] = Array.isArray(kept) ? kept : [];
      return photo instanceof File && setChosen((since) => since ?? { photo });
    });
  }, [name]);

  return [
    chosen?.photo,
    (photo) => {
      setChosen({ photo });
      saveDraftPhotos(name, photo ? [photo] : []);
    },
  ];
}
