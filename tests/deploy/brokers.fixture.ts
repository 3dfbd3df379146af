import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findJava, LONE_BROKER, startBroker } from '@crownhead/launcher';

export const BROKER_IDS = [1, 2, 3];
export const BROKER_PORTS = BROKER_IDS.length * 3;
export const brokerName = (id) => `kafka-${id}`;

const LOGIN_MODULES = 'org.apache.kafka.common.security';

/**
 * Crownhead is given `secured`: SASL over TLS, with a client certificate. The brokers replicate,
 * and the tests look on, through `plain`.
 */
export async function startBrokers(folder, certificates, firstPort) {
  const login = { username: 'crownhead', password: randomUUID() };
  const keystore = join(folder.path, 'broker.pem');
  const { key, cert } = certificates.server;
  writeFileSync(keystore, [key, cert].map((file) => readFileSync(file, 'utf8')).join(''));
  const [secured, plain, controllers] = [0, 1, 2].map((listener) =>
    BROKER_IDS.map((id) => `127.0.0.1:${firstPort + listener * BROKER_IDS.length + id - 1}`),
  );
  const scram = `${LOGIN_MODULES}.scram.ScramLoginModule required;`;
  const shared = {
    ...LONE_BROKER,
    // Replicas stand in for the disk.
    'log.flush.interval.messages': Number.MAX_SAFE_INTEGER,
    'offsets.topic.replication.factor': 3,
    'min.insync.replicas': 2,
    'broker.session.timeout.ms': 4_000,
    'controller.quorum.voters': BROKER_IDS.map((id) => `${id}@${controllers[id - 1]}`).join(),
    'listener.security.protocol.map': 'SECURED:SASL_SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT',
    'inter.broker.listener.name': 'PLAINTEXT',
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.location': keystore,
    'ssl.truststore.type': 'PEM',
    'ssl.truststore.location': certificates.ca,
    'listener.name.secured.ssl.client.auth': 'required',
    'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-256,SCRAM-SHA-512',
    'listener.name.secured.plain.sasl.jaas.config': `${LOGIN_MODULES}.plain.PlainLoginModule required user_${login.username}="${login.password}";`,
    'listener.name.secured.scram-sha-256.sasl.jaas.config': scram,
    'listener.name.secured.scram-sha-512.sasl.jaas.config': scram,
  };
  const formatFlags = [
    `--cluster-id=${randomBytes(16).toString('base64url')}`,
    ...[256, 512].map(
      (bits) => `--add-scram=SCRAM-SHA-${bits}=[name=${login.username},password=${login.password}]`,
    ),
  ];

  const java = findJava();
  if (typeof java !== 'string') throw new Error(`Not installed: ${java.what}.`);
  const starts = BROKER_IDS.map((id, index) => {
    const listeners = `SECURED://${secured[index]},PLAINTEXT://${plain[index]},CONTROLLER://${controllers[index]}`;
    const settings = { ...shared, 'node.id': id, listeners };
    return startBroker(folder, java, {
      name: brokerName(id),
      address: plain[index],
      settings,
      formatFlags,
    });
  });
  await Promise.all(starts);
  return { secured, plain, ...login };
}
