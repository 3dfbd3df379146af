import type { Topic } from '@crownhead/contracts';
import { z } from 'zod';
import { causeOf } from './background-loop.js';
import type { LogRecord } from './log.js';

/** With these, a letter always fits in a record. */
const MOST_VALUE_CHARACTERS = 50_000;
const MOST_OTHER_CHARACTERS = 1_000;

export interface Place {
  readonly service: string;
  readonly topic: Topic;
  readonly partition: number;
  readonly offset: number;
}

/** The original stays in its topic, where `offset` finds the whole of one that is `truncated`. */
export function deadLetter(place: Place, record: LogRecord, error: unknown): LogRecord {
  const cause = error instanceof z.ZodError ? z.prettifyError(error) : causeOf(error);
  const key = record.key.slice(0, MOST_OTHER_CHARACTERS);
  const value = record.value.slice(0, MOST_VALUE_CHARACTERS);
  const letter = {
    ...place,
    at: new Date().toISOString(),
    cause: cause.slice(0, MOST_OTHER_CHARACTERS),
    key,
    value,
    truncated: key !== record.key || value !== record.value,
  };
  return { key: place.service, value: JSON.stringify(letter) };
}
