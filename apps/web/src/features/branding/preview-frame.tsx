import type { PortalView } from '@reunion/contracts';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { applyTheme } from '../../site.ts';

const STYLES = 'link[rel=stylesheet], style[data-vite-dev-id]';

interface PreviewFrameProps {
  title: string;
  portal: PortalView;
  /** Of the screen that it stands for. It is scaled down if there is less room. */
  width: number;
  children: ReactNode;
}

/** A window of its own, since the pages lay themselves out by the width of their window. */
export function PreviewFrame({ title, portal, width, children }: PreviewFrameProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState<Document | null>(null);
  const [room, setRoom] = useState(width);
  const scale = Math.min(1, room / width);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (page) applyTheme(page, portal);
  }, [page, portal]);

  return (
    <div
      ref={box}
      className="flex h-[min(60vh,40rem)] justify-center overflow-hidden rounded-xl border border-line bg-sand"
    >
      <iframe
        title={title}
        srcDoc="<!doctype html>"
        className="max-w-none shrink-0 origin-top bg-paper"
        style={{ width, height: `${100 / scale}%`, transform: `scale(${scale})` }}
        onLoad={({ currentTarget: { contentDocument } }) => {
          const styles = [...document.querySelectorAll(STYLES)];
          contentDocument?.head.append(...styles.map((style) => style.cloneNode(true)));
          setPage(contentDocument);
        }}
      />
      {page && createPortal(<div inert>{children}</div>, page.body)}
    </div>
  );
}
