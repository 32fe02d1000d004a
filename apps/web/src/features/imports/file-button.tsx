import { Button } from '@reunion/ui';
import { Upload } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';

interface FileButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'busy' | 'children'
> {
  accept?: string;
  onPick: (file: File) => void;
}

export function FileButton({ accept, onPick, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Otherwise choosing the same file again, once it is fixed, would raise no event.
          target.value = '';
          if (file) onPick(file);
        }}
      />
    </>
  );
}
