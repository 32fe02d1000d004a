import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { EndpointWithSecret } from '../endpoints.ts';
import { type Draft, EndpointDialog } from './endpoint-dialog.tsx';
import { client, useChange } from './queries.ts';
import { SecretDialog } from './secret-dialog.tsx';

/** Asks for the details, shows the secret, and leads to the new endpoint. */
export function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, setSearch] = useSearchParams();
  const [added, setAdded] = useState<EndpointWithSecret>();
  const add = useChange((body: Draft) => client('POST /endpoints', { body }), setAdded);

  if (!added) return <EndpointDialog saving={add} onClose={onClose} />;
  return (
    <SecretDialog
      secret={added.secret}
      onClose={() => {
        onClose();
        setSearch({ endpoint: added.id });
      }}
    />
  );
}
