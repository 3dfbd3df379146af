import type { Game, VariantInfo } from '@crownhead/contracts';
import { formatNumber } from './formats.js';
import { t } from './strings.js';

type Key = Parameters<typeof t>[0];

/** The server's own English, for a game or a colour that is newer than these strings. */
function translated(key: string, fallback: string): string {
  const text = t(key as Key);
  return text === key ? fallback : text;
}

export const variantName = (id: VariantInfo['id']): string => translated(`variant_${id}`, id);
export const colourName = (colour: string): string => translated(`colour_${colour}`, colour);
export const modeName = (mode: Game['mode']): string => t(`mode_${mode}`);

type Seat = Pick<Game['players']['first'], 'nickname'> &
  Partial<Pick<Game['players']['first'], 'level'>>;

export const levelName = (level: NonNullable<Seat['level']>): string => t(`level_${level}`);

/** A computer is always called one. */
export const playerName = ({ nickname, level }: Seat): string =>
  level ? t('computer', { level: levelName(level) }) : (nickname ?? t('nameless'));

const durationText = (ms: number) =>
  ms >= 60_000 && ms % 60_000 === 0
    ? t('minutes', { amount: formatNumber(ms / 60_000) })
    : t('seconds', { amount: formatNumber(ms / 1_000) });

export function timeControlText(control: Game['timeControl']): string {
  if (control.kind === 'none') return t('noClock');
  const main = durationText(control.mainMs);
  if (control.kind === 'fischer') return `${main} + ${durationText(control.incrementMs)}`;
  const periods = `${control.periods} × ${durationText(control.periodMs)}`;
  return control.mainMs === 0 ? periods : `${main} + ${periods}`;
}

type Ending = NonNullable<Game['result']>['reason'] | NonNullable<Game['abortReason']>;

export const reasonText = (reason: Ending): string => t(`reason_${reason}`);

/** Such as "Black won", without the reason. */
export function outcomeText({
  status,
  result,
  players,
}: Pick<Game, 'status' | 'result' | 'players'>): string {
  if (status !== 'finished') return t(`status_${status}`);
  return result?.winner
    ? t('won', { colour: colourName(players[result.winner].colour) })
    : t('drawn');
}
