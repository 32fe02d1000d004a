import {
  type CategoryDefinition,
  isBlank,
  type PropertyDefinition,
  type ReportRules,
  valueSchemaOf,
} from '@reunion/contracts';
import type { Suggestions } from '@reunion/plugin-sdk/web';
import { Button, Checkbox, Notice, ProgressBar } from '@reunion/ui';
import { Check } from 'lucide-react';
import { type ReactNode, type Ref, useImperativeHandle, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { filesOf, keyOfPhoto, type ReportFormState } from './form-values.ts';
import { marksOf } from './photo-marks.ts';
import { usePhotoReading } from './use-photo-reading.ts';

/** For a form that lets the category be chosen. */
export interface CategoryChoice {
  categories: CategoryDefinition[];
  choose: (key: string) => void;
}

/** For the form to call before it is sent: a value that shows as ticked must not be left behind. */
export interface TickedSuggestions {
  /** False if that changed the category, whose questions the person has yet to see. */
  takeBeforeSending: () => boolean;
}

interface PhotoSuggestionsProps {
  ticked: Ref<TickedSuggestions>;
  form: ReportFormState;
  rules: ReportRules;
  choice?: CategoryChoice;
}

interface Offer {
  definition: PropertyDefinition;
  value: string;
}

/** No property's key has a space. */
const CATEGORY = 'the category';

function offersFor(category: CategoryDefinition, found: Suggestions, rules: ReportRules): Offer[] {
  return category.properties.flatMap((definition) => {
    const { data } = valueSchemaOf(definition, rules).safeParse(found.properties[definition.key]);
    return typeof data === 'string' && data ? [{ definition, value: data }] : [];
  });
}

function Offers({
  form,
  rules,
  choice,
  ticked,
  found,
}: PhotoSuggestionsProps & { found: Suggestions }): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  const wording = useCategoryWording();
  const typed = useWatch({ control: form.control, name: 'report.properties' }) ?? {};
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [used, setUsed] = useState<'used' | 'notSent'>();
  const { subject } = rules.category;

  // What someone has typed is replaced only if they tick it.
  const isTicked = (key: string): boolean => ticks[key] ?? isBlank(typed[key]);
  const better = choice?.categories.find(
    ({ key }) => key === found.category && key !== rules.category.key,
  );
  const category = better && isTicked(CATEGORY) ? better : rules.category;
  const offers = offersFor(category, found, rules).filter(
    ({ definition, value }) => typed[definition.key] !== value,
  );

  function take(): void {
    for (const { definition, value } of offers.filter((offer) => isTicked(offer.definition.key))) {
      form.setValue(`report.properties.${definition.key}`, value, { shouldDirty: true });
      form.clearErrors(`report.properties.${definition.key}`);
    }
    if (category !== rules.category) choice?.choose(category.key);
    setUsed('used');
  }

  function accept(): void {
    take();
    // The button is about to go, and the focus with it.
    document.getElementById('photos')?.focus({ preventScroll: true });
  }

  useImperativeHandle(ticked, () => ({
    takeBeforeSending() {
      const keepsCategory = category === rules.category;
      if (used || (keepsCategory && !offers.some(({ definition }) => isTicked(definition.key)))) {
        return true;
      }
      take();
      if (!keepsCategory) {
        setUsed('notSent');
        document.getElementById('photos')?.focus();
      }
      return keepsCategory;
    },
  }));

  const tick = (key: string, label: string, value: string): ReactNode => (
    <Checkbox
      key={key}
      label={t('suggestions.line', { label, value })}
      checked={isTicked(key)}
      onChange={({ target }) => setTicks({ ...ticks, [key]: target.checked })}
    />
  );

  if (used === 'notSent') {
    const name = wording.name(rules.category);
    return <Notice tone="warning">{t('suggestions.notSent', { category: name })}</Notice>;
  }
  if (used) return <Notice tone="success">{t('suggestions.used')}</Notice>;
  if (offers.length === 0 && !better) {
    const readNothing = subject === 'document' && !Object.values(found.properties).some(Boolean);
    return readNothing && <Notice tone="warning">{t('suggestions.unreadable')}</Notice>;
  }
  return (
    <fieldset className="min-w-0 rounded-xl bg-accent-soft p-4 wrap-anywhere">
      <legend className="float-left w-full font-semibold">
        <output>{t('suggestions.title')}</output>
      </legend>
      <p className="clear-left mb-1 text-sm">
        {t(subject === 'document' ? 'suggestions.checkDocument' : 'suggestions.check')}
      </p>
      {better && tick(CATEGORY, t('app:report.category'), wording.name(better))}
      {offers.map(({ definition, value }) =>
        tick(definition.key, wording.label(definition), wording.value(definition, value)),
      )}
      <Button icon={Check} className="mt-2 max-sm:w-full" onClick={accept}>
        {t('suggestions.accept')}
      </Button>
    </fieldset>
  );
}

/** Offers what a plugin has read in the first photo. What is ticked is taken, at the latest on sending. */
export function PhotoSuggestions(props: PhotoSuggestionsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const files = filesOf(useWatch({ control: props.form.control, name: 'photos' }));
  // What is read in an item's photo goes into its public answers.
  const photo = files.find(
    (file) => props.rules.category.subject !== 'item' || !marksOf(file).staffOnly,
  );
  const { subject } = props.rules.category;
  const { data: found, isFetching, isError, refetch } = usePhotoReading(subject, photo);

  if (photo && found) return <Offers key={keyOfPhoto(photo)} {...props} found={found} />;
  if (isFetching) return <ProgressBar label={t('suggestions.reading')} />;
  // A colour is quicker typed than asked for again.
  if (!isError || subject !== 'document') return null;
  return (
    <Notice tone="warning">
      <p>{t('suggestions.failed')}</p>
      <Button variant="secondary" size="small" onClick={() => refetch()}>
        {t('suggestions.again')}
      </Button>
    </Notice>
  );
}
