import type { TopicMessages } from 'kafkajs';
import { mergeChunks } from '../chunks.js';
import type { Chunk } from '../log.js';

/** A broker refuses over 1 MB for a partition in one request, and a character is up to 3 bytes. */
const CHARACTERS_PER_REQUEST = 300_000;
const RECORD_OVERHEAD = 10;

/** Requests to send one after another. A longer record goes alone, and the broker judges it. */
export function splitIntoRequests(chunks: readonly Chunk[]) {
  const requests: TopicMessages[][] = [];
  let characters = 0;
  for (const { topic, partition, records } of mergeChunks(chunks)) {
    let index = 0;
    let size = Infinity;
    let messages: TopicMessages['messages'] = [];
    for (const { key, value } of records) {
      const length = key.length + value.length + RECORD_OVERHEAD;
      if (size + length > CHARACTERS_PER_REQUEST) {
        (requests[index++] ??= []).push({ topic, messages: (messages = []) });
        size = 0;
      }
      messages.push({ key, value, partition });
      size += length;
      characters += length;
    }
  }
  return { requests, characters };
}
