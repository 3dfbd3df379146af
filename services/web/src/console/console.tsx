import './console.css';
import type { AnyComponent } from 'preact';
import { Route, Router } from 'preact-iso';
import { Page } from '../ui/page.js';
import { ActionsPage } from './actions/actions-page.js';
import { AnalyticsPage } from './analytics/analytics-page.js';
import { ExportsPage } from './analytics/exports-page.js';
import { OpeningsPage } from './analytics/openings-page.js';
import { AuditPage } from './audit/audit-page.js';
import { Gate } from './entry/gate.js';
import { FairPlayPage, SignalPage } from './fair-play/fair-play-page.js';
import { GamesPage } from './games/games-page.js';
import { Menu } from './menu.js';
import { OverviewPage } from './overview/overview-page.js';
import { PlayerPage } from './players/player-page.js';
import { PlayersPage } from './players/players-page.js';
import { useStaff } from './staff.js';
import { VerificationPage } from './verification/verification-page.js';

const NoSuchPage = () => <Page title="The console has no such page" />;

const ForAdmins = () => (
  <Page title="This page is for admins">
    <p>You are an analyst. An admin or the operator can give you the role of admin.</p>
  </Page>
);

/** The server refuses an analyst whatever is drawn here. This only spares them the errors. */
const forAdmins =
  <Props,>(AdminsPage: AnyComponent<Props>) =>
  (props: Props & object) =>
    useStaff().isAdmin ? <AdminsPage {...props} /> : <ForAdmins />;

const ADMINS_ROUTES = [
  <Route path="/games/:gameId" component={forAdmins(AuditPage)} />,
  <Route path="/players" component={forAdmins(PlayersPage)} />,
  <Route path="/players/:playerId" component={forAdmins(PlayerPage)} />,
  <Route path="/fair-play" component={forAdmins(FairPlayPage)} />,
  <Route path="/fair-play/:signalId" component={forAdmins(SignalPage)} />,
  <Route path="/verification/:verificationId?" component={forAdmins(VerificationPage)} />,
  <Route path="/actions" component={forAdmins(ActionsPage)} />,
];

export const Console = () => (
  <div lang="en">
    <Gate>
      <div class="console">
        <Menu />
        <div>
          <Router>
            <Route path="/" component={OverviewPage} />
            <Route path="/games" component={GamesPage} />
            <Route path="/analytics" component={AnalyticsPage} />
            <Route path="/openings" component={OpeningsPage} />
            <Route path="/exports" component={ExportsPage} />
            {ADMINS_ROUTES}
            <Route default component={NoSuchPage} />
          </Router>
        </div>
      </div>
    </Gate>
  </div>
);
