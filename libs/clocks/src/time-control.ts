export type TimeControl =
  | {
      readonly kind: 'byoyomi';
      readonly mainMs: number;
      readonly periods: number;
      readonly periodMs: number;
    }
  | { readonly kind: 'fischer'; readonly mainMs: number; readonly incrementMs: number }
  | { readonly kind: 'none' };

export type TimedControl = Exclude<TimeControl, { kind: 'none' }>;

export const DEFAULT_TIME_CONTROL: TimedControl = {
  kind: 'byoyomi',
  mainMs: 300_000,
  periods: 3,
  periodMs: 30_000,
};
