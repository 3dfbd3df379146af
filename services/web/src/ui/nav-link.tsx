import type { ComponentChildren } from 'preact';
import { useLocation } from 'preact-iso';

interface NavLinkProps {
  readonly href: string;
  /** Not current on the pages below it. */
  readonly exact?: boolean;
  readonly children: ComponentChildren;
}

export function NavLink({ href, exact, children }: NavLinkProps) {
  const { path } = useLocation();
  const isCurrent = path === href || (!exact && path.startsWith(`${href}/`));
  return (
    <a href={href} aria-current={isCurrent ? 'page' : undefined}>
      {children}
    </a>
  );
}
