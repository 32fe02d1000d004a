import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';

const TONES = {
  info: { Icon: Info, surface: 'bg-accent-soft', ink: 'text-accent', role: undefined },
  success: { Icon: CircleCheck, surface: 'bg-success-soft', ink: 'text-success', role: 'status' },
  warning: { Icon: TriangleAlert, surface: 'bg-warning-soft', ink: 'text-warning', role: 'status' },
  danger: { Icon: CircleAlert, surface: 'bg-danger-soft', ink: 'text-danger', role: 'alert' },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  title?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', title, children }: NoticeProps): ReactNode {
  const { Icon, surface, ink, role } = TONES[tone];
  return (
    <div role={role} className={classes('flex gap-3 rounded-xl p-4 text-left', surface)}>
      <Icon className={classes('mt-0.5 size-5 shrink-0', ink)} />
      <div className="min-w-0 space-y-1">
        {title && <p className="font-semibold">{title}</p>}
        <div className="space-y-3">{children}</div>
      </div>
    </div>
  );
}
