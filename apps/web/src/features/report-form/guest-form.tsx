import { type GuestReceipt, isFoundByGuest, publicPlaceDepth } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { findPlaceNamed } from '../places/place-names.ts';
import { guestPath } from './guest-link.ts';
import { postAsGuest } from './post-report.ts';
import { ReportForm, type ReportFormProps } from './report-form.tsx';
import { sendOrKeep } from './send-or-keep.ts';
import { useShowOutbox } from './use-show-outbox.ts';

type GuestFormProps = Omit<ReportFormProps<GuestReceipt>, 'send' | 'onSent'>;

/** The form for someone with no account. Its receipt is the page of the private link. */
export function GuestForm(props: GuestFormProps): ReactNode {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const portal = usePortal();
  const showOutbox = useShowOutbox();
  const post = sendOrKeep(postAsGuest, props.rules);

  /** A district that was typed in full, but not picked from the list, is still that district. */
  async function placeOf(given: string[]): Promise<string[]> {
    const [typed, ...below] = given;
    if (!isFoundByGuest(props.rules) || !typed || below.some(Boolean)) return given;
    // Any other name is nearer a district than a country, and the levels above it are unknown.
    const unknown = Array.from({ length: publicPlaceDepth(portal) - 1 }, () => '');
    return (await findPlaceNamed(queryClient, typed).catch(() => undefined)) ?? [...unknown, typed];
  }

  return (
    <ReportForm
      {...props}
      send={async ({ report, photos }, delivery) =>
        post({ report: { ...report, place: await placeOf(report.place) }, photos }, delivery)
      }
      onSent={(receipt) =>
        'kept' in receipt
          ? showOutbox()
          : void navigate(guestPath(receipt), { state: { sent: receipt.reference } })
      }
    />
  );
}
