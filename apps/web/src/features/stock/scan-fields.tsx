import { SelectField, TextField } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { useOpenOffices } from '../offices/use-offices.ts';
import type { Scans } from './use-scans.ts';

const SCANNED_LABEL = /https?:\/\/\S+$/i;

/** The office in view if things can be put there, or the only one. Otherwise the clerk must choose. */
export function useStartingOffice(): string {
  const [offices, inView] = [useOpenOffices(), useOfficeInView()];
  return offices.find(({ id }) => id === inView || offices.length === 1)?.id ?? '';
}

interface OfficeFieldProps {
  scans: Scans;
  name: 'officeId' | 'toOfficeId';
  label: string;
  /** The clerk has tried to save, so an empty field is an error. */
  checked: boolean;
  except?: string;
}

export function OfficeField({ scans, name, label, checked, except }: OfficeFieldProps): ReactNode {
  const { t } = useTranslation('stock');
  const offices = useOpenOffices().filter(({ id }) => id !== except);
  const value = offices.find(({ id }) => id === scans.fields[name])?.id ?? '';
  return (
    <SelectField
      {...{ name, label, value }}
      error={checked && !value ? t('fields.officeNeeded') : undefined}
      onChange={({ target }) => scans.setFields({ [name]: target.value })}
    >
      <option value="">{t('fields.choose')}</option>
      {offices.map((office) => (
        <option key={office.id} value={office.id}>
          {office.name}
        </option>
      ))}
    </SelectField>
  );
}

type NoteFieldProps = ComponentProps<typeof TextField> & {
  scans: Scans;
  name: 'shelf' | 'carrier';
};

/** A label that is scanned while this has the focus goes to the list, and not into the text. */
export function NoteField({ scans, ...field }: NoteFieldProps): ReactNode {
  return (
    <TextField
      {...field}
      optional
      autoComplete="off"
      value={scans.fields[field.name]}
      onChange={({ target }) => scans.setFields({ [field.name]: target.value })}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        const { value } = event.currentTarget;
        const [code] = SCANNED_LABEL.exec(value) ?? [];
        if (code) {
          scans.setFields({ [field.name]: value.slice(0, -code.length) });
          scans.add(code);
        }
        document.getElementById('code')?.focus();
      }}
    />
  );
}

interface ShelfFieldProps {
  scans: Scans;
  officeId: string;
  hint?: string;
}

export function ShelfField({ scans, officeId, hint }: ShelfFieldProps): ReactNode {
  const { t } = useTranslation('stock');
  const shelves = useOpenOffices().find(({ id }) => id === officeId)?.shelves ?? [];
  return (
    <>
      <NoteField scans={scans} name="shelf" label={t('fields.shelf')} hint={hint} list="shelves" />
      <datalist id="shelves">
        {[...new Set(shelves)].map((shelf) => (
          <option key={shelf}>{shelf}</option>
        ))}
      </datalist>
    </>
  );
}
