import { api } from '@reunion/plugin-sdk/web';
import { Button, TextArea } from '@reunion/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTreeChange } from './use-tree-change.ts';

export function AddPlacesForm({ parent, level }: { parent: string[]; level: string }): ReactNode {
  const { t } = useTranslation('place-editor');
  const [text, setText] = useState('');
  const names = text.split('\n').filter((line) => line.trim());
  const { send, busy, failure } = useTreeChange(
    async () => {
      // An empty name, so that the server says what is missing.
      const body = { parent, names: names.length > 0 ? names : [''] };
      const { added } = await api('POST /places', { body });
      return added.length > 0 ? t('add.done', { number: added.length }) : t('add.nothingNew');
    },
    () => setText(''),
  );

  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <TextArea
        name="names"
        label={t('add.label', { level })}
        hint={t('add.hint')}
        error={failure}
        rows={4}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" variant="secondary" icon={Plus} busy={busy}>
        {t('add.action')}
      </Button>
    </form>
  );
}
