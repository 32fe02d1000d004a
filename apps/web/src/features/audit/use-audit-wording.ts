import type { AuditEntryView, AuditValue } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useLabelText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { fetchTexts } from '../../i18n.ts';
import { plugins } from '../../plugins.ts';
import { staffQuery } from '../cases/queries.ts';
import { categoriesQuery } from '../reports/queries.ts';

export interface AuditWording {
  action: (action: string) => string;
  fields: (fields: string[]) => string;
  /** The value of a detail with that name. */
  value: (name: string, value: AuditValue) => string;
  category: (key: string) => string;
  /** Who it was, for an entry that names no account and no key. */
  nobody: (entry: AuditEntryView) => string;
}

const HOST_ACTIONS = ['enabled', 'disabled', 'configured'] as const;
const PATHS = ['place', 'parent'];
const STAFF_IDS = ['ownerId', 'restrictedTo'];
/** Their values are codes. Any other is shown as it was typed, even a place called "staff". */
const CODED =
  /^(role|newAccountRole|access|view|scopes|languages?|dateOrder|reviewedSubjects|subjects|files\w+|\w+Required|properties\..*)$/;
const BY_PARTNERS = /^(partner\.searched|referral\.received|partner-match\.confirmed)$/;
const BY_VISITORS =
  /refused$|^(tip|sighting|flag|message|conversation|contact|alerts)\.|\/searched$/;

/** For a name that has no text: `endpoint.created` and `endpointCreated` read "endpoint created". */
function spellOut(name: string): string {
  return name.replaceAll(/[._/-]|(?=[A-Z])/g, ' ').toLowerCase();
}

/** A plugin words its own actions under `audit` in its texts. */
async function fetchPluginWording(language: string): Promise<Map<string, string>> {
  const wording = new Map<string, string>();
  for (const { id } of plugins) {
    const texts = await fetchTexts(language, id);
    for (const [action, text] of Object.entries(('audit' in texts && texts.audit) || {})) {
      wording.set(`${id}/${action}`, String(text));
    }
  }
  return wording;
}

/** The log reads without any of these look-ups, only less well, so it waits for none. */
export function useAuditWording(): AuditWording {
  const { t, i18n } = useTranslation('audit');
  const labelText = useLabelText();
  const categories = useQuery(categoriesQuery).data ?? [];
  const staff = useQuery(staffQuery).data;
  const installed = useQuery({
    queryKey: ['audit', 'plugins'],
    queryFn: () => api('GET /tenant/plugins'),
  }).data?.items;
  const ofPlugins = useQuery({
    queryKey: ['audit', 'plugin-wording', i18n.language],
    queryFn: () => fetchPluginWording(i18n.language),
  }).data;
  const actions = new Map<string, string>(Object.entries(t('actions', { returnObjects: true })));
  const fields = new Map<string, string>(Object.entries(t('fields', { returnObjects: true })));
  const values = new Map<string, string>(Object.entries(t('values', { returnObjects: true })));
  const properties = categories.flatMap((category) => category.properties);

  function wordAction(action: string): string {
    const known = actions.get(action) ?? ofPlugins?.get(action);
    if (known) return known;

    const [id = '', own] = action.split('/');
    if (!own) return spellOut(action).replace(/^./, (first) => first.toUpperCase());
    const plugin = installed?.find((each) => each.id === id)?.name ?? id;
    const byHost = HOST_ACTIONS.find((each) => each === own);
    return t(`plugin.${byHost ?? 'other'}`, { plugin, action: spellOut(own) });
  }

  function wordField(field: string): string {
    const property = properties.find(({ key }) => field === `properties.${key}`);
    if (property) return labelText(property.label);
    return fields.get(field) ?? spellOut(field.replace(/^properties\./, ''));
  }

  function wordValue(name: string, value: AuditValue): string {
    if (typeof value === 'boolean') return t(value ? 'on' : 'off');
    if (typeof value === 'number') return value.toLocaleString(i18n.language);
    if (value === null || value.length === 0) return t('none');

    if (staff && STAFF_IDS.includes(name)) {
      const nameOf = (id: string): string =>
        staff.find((member) => member.id === id)?.name ?? t('formerStaff', { id });
      return [value].flat().map(nameOf).join(', ');
    }

    // The key of a text cannot hold the colon of a scope.
    const texts = [value]
      .flat()
      .map((text) => (CODED.test(name) && values.get(text.replace(':', '-'))) || text);
    return texts.join(PATHS.includes(name) ? ' / ' : ', ');
  }

  return {
    action: wordAction,
    value: wordValue,
    fields: (names) => names.map(wordField).join(', '),
    category: (key) => labelText(categories.find((each) => each.key === key)?.name ?? key),
    nobody({ action }) {
      if (action.startsWith('tenant.')) return t('operator');
      if (BY_PARTNERS.test(action)) return t('partner');
      return t(BY_VISITORS.test(action) ? 'visitor' : 'system');
    },
  };
}
