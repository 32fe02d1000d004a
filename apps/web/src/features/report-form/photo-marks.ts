import type { NewReport, PhotoView } from '@reunion/contracts';

type Marks = Pick<PhotoView, 'staffOnly' | 'ageTaken'>;

/**
 * A file carries its marks in its name. So no draft, outbox or correction can keep the photo and
 * lose a mark, which could publish it.
 */
const MARKED = /^(staff-only:)?(?:aged-(\d+):)?/;

export function markedName(name: string, { staffOnly, ageTaken }: Marks): string {
  return (staffOnly ? 'staff-only:' : '') + (ageTaken === null ? '' : `aged-${ageTaken}:`) + name;
}

export function readMarkedName(marked: string): Marks & { name: string } {
  const [marks = '', staffOnly, age] = MARKED.exec(marked) ?? [];
  return {
    name: marked.slice(marks.length),
    staffOnly: Boolean(staffOnly),
    ageTaken: age ? Number(age) : null,
  };
}

export function marksOf(photo: File | PhotoView): Marks {
  const { staffOnly, ageTaken } = photo instanceof File ? readMarkedName(photo.name) : photo;
  return { staffOnly, ageTaken };
}

export function nameOfFile(file: File): string {
  return readMarkedName(file.name).name;
}

export function withMarks(photo: File | PhotoView, marks: Partial<Marks>): File | PhotoView {
  const before = marksOf(photo);
  const { staffOnly = before.staffOnly, ageTaken = before.ageTaken } = marks;
  if (!(photo instanceof File)) return { ...photo, staffOnly, ageTaken };
  const { type, lastModified } = photo;
  const name = markedName(nameOfFile(photo), { staffOnly, ageTaken });
  return new File([photo], name, { type, lastModified });
}

/** The marks of files, as a request gives them. */
export function uploadMarksOf(files: File[]): Pick<NewReport, 'staffOnlyUploads' | 'uploadAges'> {
  const marks = files.map(marksOf);
  const positions = marks.flatMap(({ staffOnly }, at) => (staffOnly ? at : []));
  const ages = marks.map(({ ageTaken }) => ageTaken);
  return {
    staffOnlyUploads: positions.length > 0 ? positions : undefined,
    uploadAges: ages.some((age) => age !== null) ? ages : undefined,
  };
}
