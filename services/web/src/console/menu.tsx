import { useLocation } from 'preact-iso';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NavLink } from '../ui/nav-link.js';
import { leave } from './entry/gate.js';
import { operatorToken } from './entry/operator-token.js';
import { useStaff } from './staff.js';

const MENU = [
  { path: '', name: 'Overview' },
  { path: '/games', name: 'Games' },
  { path: '/players', name: 'Players', forAdmins: true },
  { path: '/fair-play', name: 'Fair play', forAdmins: true },
  { path: '/verification', name: 'Verification', forAdmins: true },
  { path: '/actions', name: 'Admin actions', forAdmins: true },
  { path: '/analytics', name: 'Analytics' },
  { path: '/openings', name: 'Openings' },
  { path: '/exports', name: 'Exports' },
];

export function Menu() {
  const { name, isAdmin } = useStaff();
  const nav = useRef<HTMLElement>(null);
  // On a phone it is one row that scrolls, with the present page in the middle.
  useLayoutEffect(() => {
    const row = nav.current;
    const link = row?.querySelector<HTMLElement>('[aria-current]');
    if (row && link) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.offsetWidth) / 2;
  }, [useLocation().path]);
  return (
    <div class="console-menu">
      <nav ref={nav} aria-label="Console">
        {MENU.filter(({ forAdmins }) => isAdmin || !forAdmins).map(({ path, name }) => (
          <NavLink key={path} href={`/admin${path}`} exact={!path}>
            {name}
          </NavLink>
        ))}
      </nav>
      <div class="console-who">
        <span class="muted">
          <bdi>{name}</bdi>, {isAdmin ? 'admin' : 'analyst'}
        </span>
        {operatorToken.value && (
          <button type="button" onClick={leave}>
            Leave
          </button>
        )}
      </div>
    </div>
  );
}
