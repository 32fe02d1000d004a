import { createClient } from '@reunion/plugin-sdk/web';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { endpoints, Step } from '../endpoints.ts';

const client = createClient<typeof endpoints>('/api/v1/plugins/ussd');

export interface Session {
  /** Without the gateway's prefix. Undefined before dialling. */
  screen: string | undefined;
  waitsForAnswer: boolean;
  busy: boolean;
  error: Error | null;
  dial(phoneNumber: string): void;
  answer(typed: string, onShown: () => void): void;
  hangUp(): void;
}

/** Does a gateway's part: it names the session, and joins the answers with stars. */
export function useSession(): Session {
  const [last, setLast] = useState<{ step: Step; screen: string }>();
  const call = useMutation({
    mutationFn: async (step: Step) => ({
      step,
      ...(await client('POST /demo-sessions', { body: step })),
    }),
  });

  return {
    screen: last?.screen.slice('CON '.length),
    waitsForAnswer: last?.screen.startsWith('CON ') ?? false,
    busy: call.isPending,
    error: call.error,
    dial(phoneNumber) {
      // `randomUUID` is missing on a page that is served without HTTPS.
      const sessionId = crypto.getRandomValues(new Uint32Array(4)).join('-');
      call.mutate({ sessionId, phoneNumber, text: '' }, { onSuccess: setLast });
    },
    answer(typed, onShown) {
      if (!last) return;
      const text = last.step.text === '' ? typed : `${last.step.text}*${typed}`;
      call.mutate(
        { ...last.step, text },
        {
          onSuccess(next) {
            setLast(next);
            onShown();
          },
        },
      );
    },
    hangUp() {
      // An answer that is still on its way is then dropped.
      call.reset();
      setLast(undefined);
    },
  };
}
