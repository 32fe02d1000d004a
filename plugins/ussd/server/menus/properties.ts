// The questions that a category's own definition calls for.
import {
  hasOptions,
  isIdentifier,
  needsProperty,
  type Properties,
  type PropertyDefinition,
  type PropertyValue,
  type ReportRules,
  valueSchemaOf,
} from '@reunion/contracts';
import { ask, choose, option } from '../questions.ts';
import { clip } from '../screen.ts';
import { sayingIn } from '../texts/say.ts';
import { type Call, wordingOf } from './call.ts';
import { askDate } from './dates.ts';

const KIND = 'documentType';
const USUAL_KINDS = ['nationalId', 'licence', 'passport', 'otherKind'] as const;

/** A keypad has a star where a document has a space or a dash. */
function spaced(number: string): string {
  return number.replaceAll(/[\s*]+/g, ' ').trim();
}

async function askValue(
  call: Call,
  rules: ReportRules,
  property: PropertyDefinition,
  optional: boolean,
): Promise<PropertyValue> {
  const { say } = call;
  const { key, type, options: listed = [] } = property;
  const wording = wordingOf(call);
  const [id, label] = [`property ${key}`, clip(wording.label(property), 50)];
  const schema = valueSchemaOf(property, rules);

  if (type === 'date') return askDate(call, { id, label, schema });
  if (type === 'boolean' || hasOptions(type)) {
    const values = type === 'boolean' ? [true, false] : listed;
    const options = values.map((one) => ({
      key: String(one),
      label: wording.value(property, one),
      value: type === 'multiSelect' ? [String(one)] : one,
    }));
    const skip = optional ? [{ key: ' ', label: say('skip'), value: '' }] : [];
    return choose<PropertyValue>(call, { id, title: label, options: [...options, ...skip] });
  }

  return ask(call, {
    id,
    title: say('askValue', { label }),
    max: isIdentifier(property) ? 64 : 200,
    optional,
    async read(typed) {
      const value = isIdentifier(property) ? spaced(typed) : typed;
      // A stray key press is no name, and no report can be matched by it.
      const isName = property.matching !== 'name' || /\p{L}/u.test(value);
      const isValid = value !== '' && isName && schema.safeParse(value).success;
      return isValid ? { value } : { complaint: say('invalid') };
    },
  });
}

/** Where the kind is free text, the usual ones save typing. They are stored in the portal's language. */
async function askUsualKind(call: Call): Promise<string | undefined> {
  const options = USUAL_KINDS.map((kind) => option(kind, call.say(kind)));
  const kind = await choose(call, { id: 'kind', title: call.say('askKind'), options });
  return kind === 'otherKind' ? undefined : sayingIn(call.ctx.portal.settings.language)(kind);
}

/** The kind, the names, one number, and whatever else is required. `number` has been typed already. */
export async function askProperties(
  call: Call,
  rules: ReportRules,
  number = '',
): Promise<Properties> {
  const { category, direction } = rules;
  const identifier = category.properties.find(isIdentifier);
  const firstName = category.properties.find(({ matching }) => matching === 'name');
  // Without a photo, a find needs a name.
  const needsName = direction === 'found' || category.nameRequired.includes(direction);

  const properties: Properties = {};
  for (const property of category.properties) {
    const { key, type, matching } = property;
    const needed = needsProperty(rules, property) || (property === firstName && needsName);
    if (!needed && key !== KIND && matching !== 'name' && property !== identifier) continue;

    let value: PropertyValue | undefined;
    if (key === KIND && type === 'text') value = await askUsualKind(call);
    if (property === identifier && number)
      value = valueSchemaOf(property, rules).safeParse(spaced(number)).data;
    value ??= await askValue(call, rules, property, !needed);
    if (value !== '') properties[key] = value;
  }
  return properties;
}
