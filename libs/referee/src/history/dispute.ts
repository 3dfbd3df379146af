import {
  type ClockArithmetic,
  type Incident,
  INCIDENTS_KEPT_DAYS,
  refusedByUs,
  type TimeDispute,
} from '@crownhead/contracts';
import { secondsText } from './words.js';

type Finding = Pick<TimeDispute, 'verdict' | 'explanation' | 'decidedBy'>;

const OUR_DOING: Record<(typeof refusedByUs.options)[number], string> = {
  rate_limited: "it was refused for the player's rate limit",
  shed: 'the gateway was overloaded and turned it away',
  unanswered: 'the game did not answer it within 3 s',
  delayed: 'it was held up on its way from the gateway to the game',
  lapsed_token: "it was refused because the player's token had lapsed",
  fault: 'a fault of ours kept it from being judged',
};

const isOurDoing = (kind: Incident['kind']): kind is keyof typeof OUR_DOING => kind in OUR_DOING;
const isConnection = ({ kind }: Incident) => kind === 'connected' || kind === 'disconnected';

/** An attempt in time outranks a late one, and a refusal of ours outranks one by the rules. */
function findingFrom({ ply: due, flagFellAt }: ClockArithmetic, evidence: Incident[]): Finding {
  // A client may send an earlier move of its own again, and that is no attempt at this one.
  const isEcho = (ply: number | null) => ply !== null && ply < due && (due - ply) % 2 === 0;
  const attempts = evidence.filter(
    (incident) =>
      !isConnection(incident) && incident.code !== 'not_your_turn' && !isEcho(incident.ply),
  );
  const inTime = attempts.filter(({ at }) => at < flagFellAt);
  const arrival = ({ at }: Incident) =>
    `reached us at ${at}, ${secondsText(Math.abs(Date.parse(flagFellAt) - Date.parse(at)))} ` +
    `${at < flagFellAt ? 'before' : 'after'} the flag fell`;

  for (const attempt of inTime) {
    if (!isOurDoing(attempt.kind) || attempt.ply !== due) continue;
    const explanation = `A move for ply ${due} ${arrival(attempt)}, but ${OUR_DOING[attempt.kind]}.`;
    return { verdict: 'refused_by_us', explanation, decidedBy: attempt };
  }
  const illegal = inTime.find(({ kind }) => kind === 'against_rules');
  if (illegal) {
    const explanation = `A move ${arrival(illegal)}, and was refused as ${illegal.code}. No legal move came in time.`;
    return { verdict: 'refused_by_rules', explanation, decidedBy: illegal };
  }
  const late = attempts.find(({ at }) => at >= flagFellAt);
  if (late) return { verdict: 'late', explanation: `A move ${arrival(late)}.`, decidedBy: late };
  const explanation = `No move for ply ${due} is recorded as having reached us, in time or after.`;
  return { verdict: 'never_received', explanation, decidedBy: null };
}

/**
 * Answers "I lost on time, but I had moved". `incidents` are the game's, the oldest first, and
 * those from before `keptFrom` are gone. Instants are all of one form, so they compare as text.
 */
export function judgeTimeDispute(
  clock: ClockArithmetic | null,
  incidents: readonly Incident[],
  keptFrom: string,
): Omit<TimeDispute, 'gameId'> {
  const nothing = { clock, decidedBy: null, connected: null, evidence: [] };
  if (!clock)
    return { ...nothing, verdict: 'no_time_loss', explanation: "Nobody's time has run out." };
  const own = incidents.filter(({ side }) => side === clock.side);
  const evidence = own.filter(({ lastAt }) => lastAt >= clock.turnStartedAt);
  const seen = own.findLast((incident) => isConnection(incident) && incident.at < clock.flagFellAt);
  const connected = seen ? seen.kind === 'connected' : null;
  const finding = findingFrom(clock, evidence);

  // Every other verdict rests on what is absent from the record, so it needs the whole turn's.
  if (clock.turnStartedAt < keptFrom && finding.verdict !== 'refused_by_us') {
    const explanation = `Refused moves are kept for ${INCIDENTS_KEPT_DAYS} days, and the last turn began before that.`;
    return { ...nothing, evidence, verdict: 'record_expired', explanation };
  }
  const socket = seen ? ` The player's socket had ${seen.kind} at ${seen.at}.` : '';
  return { ...finding, explanation: finding.explanation + socket, clock, connected, evidence };
}
