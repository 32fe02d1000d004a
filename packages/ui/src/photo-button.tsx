import { Camera, ImagePlus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

interface PhotoButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'disabled' | 'children'
> {
  source: 'files' | 'camera';
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

export function PhotoButton({
  source,
  multiple,
  onPick,
  children,
  ...button
}: PhotoButtonProps): ReactNode {
  const { t } = useTranslation('ui');
  const input = useRef<HTMLInputElement>(null);
  const camera = source === 'camera';

  return (
    <>
      <Button
        icon={camera ? Camera : ImagePlus}
        // Desktop browsers ignore `capture`, and would open the same file dialog twice over.
        className={camera ? 'not-any-pointer-coarse:hidden' : undefined}
        onClick={() => input.current?.click()}
        {...button}
      >
        {children ?? t(camera ? 'photo.take' : 'photo.choose')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        // Some systems do not count HEIC as an image.
        accept={camera ? 'image/*' : 'image/*,.heic,.heif'}
        capture={camera ? 'environment' : undefined}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would raise no event.
          target.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}
