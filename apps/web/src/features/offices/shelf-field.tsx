import { TextField } from '@reunion/ui';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useOffices } from './use-offices.ts';

type ShelfFieldProps = ComponentProps<typeof TextField> & { officeId: string | null | undefined };

/** Offers the office's shelves, and takes any other text too. */
export function ShelfField({ officeId, ...field }: ShelfFieldProps): ReactNode {
  const listId = useId();
  const shelves = useOffices().find(({ id }) => id === officeId)?.shelves ?? [];
  return (
    <>
      <TextField autoComplete="off" list={shelves.length > 0 ? listId : undefined} {...field} />
      <datalist id={listId}>
        {shelves.map((shelf) => (
          <option key={shelf}>{shelf}</option>
        ))}
      </datalist>
    </>
  );
}
