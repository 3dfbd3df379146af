import type { KafkaSettings } from '@crownhead/log';
import { readTlsFiles } from './settings-files.js';
import { requireSetting, type Settings } from './settings.js';

const tlsOf = (settings: Settings, server: 'KAFKA' | 'REDIS') =>
  readTlsFiles({
    ca: settings[`${server}_TLS_CA_FILE`],
    cert: settings[`${server}_TLS_CERT_FILE`],
    key: settings[`${server}_TLS_KEY_FILE`],
  });

/** All that a `KafkaLog` needs, as plain data that can be sent to a thread. */
export function kafkaSettings(
  settings: Settings,
  brokers: readonly string[] = requireSetting(settings, 'KAFKA_BROKERS'),
): KafkaSettings {
  const { KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = settings;
  const mechanism = settings.KAFKA_SASL_MECHANISM;
  const sasl = username && password ? { mechanism, username, password } : undefined;
  const tls = tlsOf(settings, 'KAFKA');
  // A password travels in the clear only if the operator says so.
  const encrypts = settings.KAFKA_TLS ? settings.KAFKA_TLS === 'on' : sasl || tls.ca || tls.cert;
  return {
    brokers,
    tls: encrypts ? tls : undefined,
    sasl,
    gamePartitions: settings.CROWNHEAD_PARTITIONS,
    replicas: settings.CROWNHEAD_REPLICAS,
    sessionMs: settings.CROWNHEAD_SESSION_MS,
  };
}

export const redisTls = (settings: Settings) =>
  settings.REDIS_URL?.startsWith('rediss:') ? tlsOf(settings, 'REDIS') : undefined;
