import { Counter } from 'prom-client';

export const callFailures = new Counter({
  name: 'crownhead_service_call_failures_total',
  help: 'Calls to a service that no copy of it answered, or that found too many waiting',
  labelNames: ['owner'],
});
