import './console.css';
import { Route, Router } from 'preact-iso';
import { AnalyticsPage } from './analytics/analytics-page.js';
import { ExportsPage } from './analytics/exports-page.js';
import { OpeningsPage } from './analytics/openings-page.js';
import { Gate } from './entry/gate.js';

export const Console = () => (
  <Gate>
    <Router>
      <Route path="/analytics" component={AnalyticsPage} />
      <Route path="/openings" component={OpeningsPage} />
      <Route path="/exports" component={ExportsPage} />
    </Router>
  </Gate>
);
