import './layout.css';
import type { ComponentChildren } from 'preact';
import { useLocation } from 'preact-iso';
import { connected, session } from '../api/client.js';
import icon from '../icon.svg';
import { chooseLanguage, type Language, language, LANGUAGES } from '../language/language.js';
import { NavLink } from '../ui/nav-link.js';
import { t } from './strings.js';

const LanguageSwitch = () => (
  <select
    aria-label={t('language')}
    value={language.value}
    onChange={({ currentTarget }) => chooseLanguage(currentTarget.value as Language)}
  >
    {Object.entries(LANGUAGES).map(([code, name]) => (
      <option key={code} value={code} lang={code}>
        {name}
      </option>
    ))}
  </select>
);

export function Layout({ children }: { children: ComponentChildren }) {
  const { path } = useLocation();
  return (
    <>
      <header class="site-header">
        <a class="brand" href="/">
          <img src={icon} alt="" width="28" height="28" />
          Crownhead
        </a>
        <nav aria-label={t('menu')}>
          <NavLink href="/">{t('play')}</NavLink>
          <NavLink href="/watch">{t('watch')}</NavLink>
          <NavLink href="/leaderboard">{t('leaderboard')}</NavLink>
          <NavLink href="/rules">{t('rules')}</NavLink>
        </nav>
        <a class="own-name" href="/account">
          <bdi>{session.value?.player.nickname ?? t('account')}</bdi>
        </a>
      </header>
      <div role="status">{!connected.value && <p class="offline">{t('reconnecting')}</p>}</div>
      <main class={path.startsWith('/admin') ? 'wide' : undefined}>{children}</main>
      <footer class="site-footer">
        <a href="/questions">{t('questions')}</a>
        <a href="/docs">API</a>
        <LanguageSwitch />
      </footer>
    </>
  );
}
