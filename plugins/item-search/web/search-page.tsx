import {
  Button,
  ButtonLink,
  Checkbox,
  EmptyState,
  FieldGroup,
  PageHeader,
  PhotoButton,
  TextField,
} from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { abilitiesQuery } from './queries.ts';
import { Results } from './results.tsx';

export default function SearchPage(): ReactNode {
  const { t } = useTranslation('item-search');
  const abilities = useQuery(abilitiesQuery).data;
  // The words are in the address, so that Back from a report returns to the results.
  const [params, setParams] = useSearchParams();
  const words = params.get('q') ?? '';
  const direction = params.get('direction') === 'lost' ? 'lost' : 'found';
  const [typed, setTyped] = useState(words);
  const [photo, setPhoto] = useState<File>();
  const question = photo ?? words;

  if (abilities?.words === false) {
    return (
      <>
        <PageHeader title={t('title')} />
        <EmptyState as="h2" icon={SearchX} title={t('unavailable.title')}>
          <ButtonLink to={`/products?${String(params)}`}>{t('unavailable.keywords')}</ButtonLink>
        </EmptyState>
      </>
    );
  }
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <form
        className="mb-8 max-w-3xl space-y-4 card p-4 sm:p-6"
        onSubmit={(event) => {
          event.preventDefault();
          setPhoto(undefined);
          setParams({ q: typed.trim(), direction }, { replace: true });
        }}
      >
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
          <TextField
            name="words"
            type="search"
            label={t('words')}
            hint={t('hint')}
            maxLength={300}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" icon={Search}>
            {t('search')}
          </Button>
        </div>
        <FieldGroup name="direction" label={t('among')}>
          <div className="flex flex-wrap gap-x-6">
            {(['found', 'lost'] as const).map((option) => (
              <Checkbox
                key={option}
                type="radio"
                name="direction"
                label={t(`directions.${option}`)}
                checked={option === direction}
                onChange={() =>
                  setParams({ q: words, direction: option }, { replace: true, flushSync: true })
                }
              />
            ))}
          </div>
        </FieldGroup>
        {abilities?.photo && (
          <div className="grid gap-3 border-t border-line pt-4 sm:flex sm:flex-wrap">
            <p className="w-full text-muted">{t('orPhoto')}</p>
            <PhotoButton source="files" variant="secondary" onPick={([file]) => setPhoto(file)} />
            <PhotoButton source="camera" variant="secondary" onPick={([file]) => setPhoto(file)} />
          </div>
        )}
      </form>
      <div aria-live="polite" className="mb-12">
        {question && <Results question={question} direction={direction} />}
      </div>
    </>
  );
}
