import { busyTopic } from './busy-topic.js';
import { offline } from './offline.js';
import { onServer } from './on-server.js';
import { tampering } from './tampering.js';

export function verification(arena) {
  describe('of an exported log', () => offline(arena));
  describe('on the server', () => onServer(arena));
  describe('of a journal that was tampered with', () => tampering(arena));
  describe('on a busy topic', () => busyTopic(arena));
}
