import type { HandoverPart } from '@reunion/contracts';
import { Checkbox, classes, FieldGroup } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MentionLink } from './mention-link.tsx';
import { isContested, type Packing } from './use-packing.ts';

function goesLabelOf({ awaitedBy }: HandoverPart): 'parts.sameOwner' | 'parts.goes' {
  return awaitedBy === 'someone-else' ? 'parts.sameOwner' : 'parts.goes';
}

interface PartProps {
  part: HandoverPart;
  /** Whether the clerk has tried to go on without deciding. */
  isMissed: boolean;
  children: ReactNode;
}

function Part({ part, isMissed, children }: PartProps): ReactNode {
  const { t } = useTranslation('returns');
  const { awaitedBy, expectedName, openClaims: count, reference } = part;
  return (
    <fieldset
      aria-label={reference}
      className={classes(
        'min-w-0 rounded-xl p-3',
        isContested(part) ? 'bg-warning-soft' : 'border border-line',
      )}
    >
      <p>
        <MentionLink mention={part} />
      </p>
      <p className="wrap-anywhere">
        {t(`parts.${awaitedBy}`, { name: expectedName || t('parts.unnamed') })}
      </p>
      {count > 0 && <p>{t('parts.openClaims', { number: count })}</p>}
      {isMissed && (
        <p role="alert" className="font-semibold text-danger">
          {t('parts.decide')}
        </p>
      )}
      {children}
    </fieldset>
  );
}

interface HandoverPartsProps {
  container: HandoverPart | null;
  packing: Packing;
  wasSubmitted: boolean;
}

/** The bag that the thing is in, and the contents that would go along. */
export function HandoverParts({ container, packing, wasSubmitted }: HandoverPartsProps): ReactNode {
  const { t } = useTranslation('returns');
  const { withContainer, setWithContainer, contents, fateOf, decide } = packing;
  const isMissed = (part: HandoverPart): boolean => wasSubmitted && !fateOf(part);

  return (
    <>
      {container && (
        <FieldGroup name="container" label={t('parts.container')}>
          <Part part={container} isMissed={withContainer && isMissed(container)}>
            <Checkbox
              type="radio"
              name="withContainer"
              label={t('parts.alone')}
              checked={!withContainer}
              onChange={() => setWithContainer(false)}
            />
            <Checkbox
              type="radio"
              name="withContainer"
              label={t('parts.whole')}
              checked={withContainer}
              onChange={() => setWithContainer(true)}
            />
            {withContainer && isContested(container) && (
              <Checkbox
                label={t(goesLabelOf(container))}
                checked={fateOf(container) === 'goes'}
                onChange={({ target }) => decide(container, target.checked ? 'goes' : undefined)}
              />
            )}
          </Part>
        </FieldGroup>
      )}
      {contents.length > 0 && (
        <FieldGroup name="contents" label={t(container ? 'parts.alsoInside' : 'parts.inside')}>
          <div className="space-y-2">
            {contents.map((part) => (
              <Part key={part.id} part={part} isMissed={isMissed(part)}>
                <Checkbox
                  type="radio"
                  name={part.id}
                  label={t(goesLabelOf(part))}
                  checked={fateOf(part) === 'goes'}
                  onChange={() => decide(part, 'goes')}
                />
                <Checkbox
                  type="radio"
                  name={part.id}
                  label={t('parts.stays')}
                  checked={fateOf(part) === 'stays'}
                  onChange={() => decide(part, 'stays')}
                />
              </Part>
            ))}
          </div>
        </FieldGroup>
      )}
    </>
  );
}
