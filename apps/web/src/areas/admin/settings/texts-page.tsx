import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';
import { GatewayStatus } from '../../../features/texts/gateway-status.tsx';
import { LimitsForm } from '../../../features/texts/limits-form.tsx';
import { textingQuery } from '../../../features/texts/queries.ts';
import { TestText } from '../../../features/texts/test-text.tsx';
import { TextLog } from '../../../features/texts/text-log.tsx';
import { TodaysUse } from '../../../features/texts/todays-use.tsx';

export default function TextsPage(): ReactNode {
  const { data: texting, error, refetch } = useQuery(textingQuery);
  const sends = texting && (texting.outbox || texting.gateways.length > 0);
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="texts" />
      {texting && (
        <div className="space-y-4">
          <GatewayStatus texting={texting} />
          {sends && <TestText gateways={texting.gateways} />}
          {sends && <TodaysUse texting={texting} />}
          <LimitsForm texting={texting} />
          <TextLog gateways={texting.gateways} />
        </div>
      )}
      {!texting && error && <ErrorState error={error} onRetry={refetch} />}
      {!texting && !error && (
        <Loading>
          <Skeleton className="h-96" />
        </Loading>
      )}
    </div>
  );
}
