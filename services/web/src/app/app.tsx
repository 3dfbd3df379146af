import { ErrorBoundary, lazy, LocationProvider, Route, Router } from 'preact-iso';
import { SignInPage } from '../account/sign-in-page.js';
import { GamePage } from '../game/game-page.js';
import { HomePage } from '../lobby/home-page.js';
import { InvitePage } from '../lobby/invite-page.js';
import { Layout } from './layout.js';
import { NotFoundPage } from './not-found-page.js';

// What a game needs comes with the first load. The rest waits until it is opened.
const AccountPage = lazy(async () => (await import('../account/account-page.js')).AccountPage);
const Console = lazy(async () => (await import('../console/console.js')).Console);
const LeaderboardPage = lazy(
  async () => (await import('../players/leaderboard-page.js')).LeaderboardPage,
);
const ProfilePage = lazy(async () => (await import('../players/profile-page.js')).ProfilePage);
const QuestionsPage = lazy(async () => (await import('../rules/questions-page.js')).QuestionsPage);
const RulesPage = lazy(async () => (await import('../rules/rules-page.js')).RulesPage);
const WatchPage = lazy(async () => (await import('../players/watch-page.js')).WatchPage);

/** The gateway answers with this app at each of `PAGE_PATHS`, in libs/contracts. */
export const App = () => (
  <LocationProvider scope={/^\/(?!v1\/|docs|openapi|schema)/}>
    <Layout>
      <ErrorBoundary>
        <Router>
          <Route path="/" component={HomePage} />
          <Route path="/invite/:code" component={InvitePage} />
          <Route path="/game/:gameId" component={GamePage} />
          <Route path="/watch" component={WatchPage} />
          <Route path="/leaderboard/:variant?" component={LeaderboardPage} />
          <Route path="/players/:playerId" component={ProfilePage} />
          <Route path="/account" component={AccountPage} />
          <Route path="/sign-in" component={SignInPage} />
          <Route path="/rules/:variant?" component={RulesPage} />
          <Route path="/questions" component={QuestionsPage} />
          <Route path="/admin" component={Console} />
          <Route path="/admin/*" component={Console} />
          <Route default component={NotFoundPage} />
        </Router>
      </ErrorBoundary>
    </Layout>
  </LocationProvider>
);
