import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · Crownhead`), [title]);
}

export function Page({ title, children }: { title: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="stack">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
