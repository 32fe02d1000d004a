import type { EditableCategory } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { toast, useIssueText } from '@reunion/ui';
import { serverIssues } from '@reunion/ui/form';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { byFieldId, type Issues, issuesOf } from './draft-issues.ts';
import { definitionOf, type Draft, draftOf, type DraftProperty } from './draft.ts';
import { useCategoryWritten } from './queries.ts';

export interface Builder {
  saved: EditableCategory;
  draft: Draft;
  unsaved: boolean;
  change: (changes: Partial<Draft>) => void;
  changeProperty: (id: string, changes: Partial<DraftProperty>) => void;
  /** The properties whose settings are showing. */
  openIds: string[];
  setOpenIds: (ids: string[]) => void;
  /** In words, by the id of their field. */
  errors: Map<string, string>;
  /** Rises with each refused save. */
  refusals: number;
  save: () => void;
  saving: UseMutationResult<EditableCategory, Error, { confirmWider: boolean }>;
}

export function useBuilder(loaded: EditableCategory): Builder {
  const { t } = useTranslation('settings');
  const issueText = useIssueText();
  const written = useCategoryWritten();
  const [saved, setSaved] = useState(loaded);
  const [draft, setDraft] = useState(() => draftOf(loaded));
  const [openIds, setOpenIds] = useState<string[]>([]);
  const [issues, setIssues] = useState<Issues>(new Map());
  const [refusals, setRefusals] = useState(0);

  function refuse(found: Issues): void {
    setIssues(found);
    setRefusals(refusals + 1);
    if (found.size > 0) setOpenIds([...found.keys()].map((field) => field.replace(/\..*/, '')));
  }

  function clearIssues(fields: string[]): void {
    setIssues(new Map([...issues].filter(([field]) => !fields.includes(field))));
  }

  const saving = useMutation({
    mutationFn: ({ confirmWider }: { confirmWider: boolean }) =>
      api('PUT /categories/:key', {
        params: { key: saved.key },
        body: {
          ...definitionOf(draft, saved),
          version: saved.version,
          restore: draft.properties.flatMap(({ key }) => key ?? []),
          confirmWider,
        },
      }),
    async onSuccess(category) {
      await written();
      setSaved(category);
      setDraft(draftOf(category));
      setOpenIds([]);
      toast(t('saved'));
    },
    onError: (error) => refuse(byFieldId(draft, serverIssues(error))),
  });

  return {
    saved,
    draft,
    unsaved: JSON.stringify(draft) !== JSON.stringify(draftOf(saved)),
    change(changes) {
      setDraft({ ...draft, ...changes });
      clearIssues(Object.keys(changes));
    },
    changeProperty(id, changes) {
      const properties = draft.properties.map((one) =>
        one.id === id ? { ...one, ...changes } : one,
      );
      setDraft({ ...draft, properties });
      clearIssues(Object.keys(changes).map((field) => `${id}.${field}`));
    },
    openIds,
    setOpenIds,
    errors: new Map([...issues].map(([field, packed]) => [field, issueText(packed)])),
    refusals,
    save() {
      const found = issuesOf(draft, definitionOf(draft, saved));
      refuse(found);
      if (found.size === 0) saving.mutate({ confirmWider: false });
    },
    saving,
  };
}
