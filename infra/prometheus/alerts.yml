# Each `remedy` is a section of the manual. alerts.test.yml tests every rule.
groups:
  - name: crownhead
    rules:
      - alert: ProcessDown
        expr: up{job="crownhead"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} does not answer'
          remedy: docs/monitoring.md#processdown

      - alert: NothingScraped
        expr: absent(up{job="crownhead"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Prometheus knows of no process of Crownhead'
          remedy: docs/monitoring.md#nothingscraped

      - alert: ProcessRestarting
        expr: changes(process_start_time_seconds{job="crownhead"}[15m]) >= 3
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} keeps restarting'
          remedy: docs/monitoring.md#processrestarting

      - alert: NotReady
        expr: crownhead_ready{check!="running"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} is waiting for: {{ $labels.check }}'
          remedy: docs/monitoring.md#notready

      - alert: GamesPaused
        expr: max by (partition) (crownhead_partition_down) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: 'No game of partition {{ $labels.partition }} can be played'
          remedy: docs/monitoring.md#gamespaused

      - alert: TopicUnread
        expr: sum by (service, topic) (crownhead_partitions_held) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: 'No copy of {{ $labels.service }} holds a partition of {{ $labels.topic }}'
          remedy: docs/monitoring.md#topicunread

      - alert: RequestsFailing
        expr: sum(rate(crownhead_requests_total{code=~"unavailable|internal_error"}[5m])) / sum(rate(crownhead_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Over 2% of requests fail'
          remedy: docs/monitoring.md#requestsfailing

      - alert: MovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(crownhead_command_seconds_bucket[5m]))) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'One move in 100 takes over 250 ms'
          remedy: docs/monitoring.md#movesslow

      - alert: Overloaded
        expr: sum(rate(crownhead_shed_total[2m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Requests are being refused for overload'
          remedy: docs/monitoring.md#overloaded

      - alert: ProcessBusy
        expr: rate(crownhead_event_loop_busy_seconds_total[5m]) > 0.85
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} has nearly used up its core'
          remedy: docs/monitoring.md#processbusy

      - alert: WorkDropped
        expr: sum by (service, topic) (rate(crownhead_work_dropped_total[2m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} drops work for {{ $labels.topic }}'
          remedy: docs/monitoring.md#workdropped

      - alert: CommitsFailing
        expr: sum by (service, topic) (rate(crownhead_commit_failures_total[2m])) > 0.05
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} cannot commit {{ $labels.topic }}'
          remedy: docs/monitoring.md#commitsfailing

      - alert: PartitionStuck
        expr: crownhead_partition_stuck == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} is stuck in {{ $labels.topic }} partition {{ $labels.partition }}'
          remedy: docs/monitoring.md#partitionstuck

      - alert: ReaderBehind
        expr: sum by (service, topic) (crownhead_log_lag_records) > 10000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} is far behind in {{ $labels.topic }}'
          remedy: docs/monitoring.md#readerbehind

      - alert: OutboxStuck
        expr: max by (service) (crownhead_outbox_oldest_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'The events of {{ $labels.service }} are not reaching the log'
          remedy: docs/monitoring.md#outboxstuck

      - alert: RecordTooLarge
        expr: max by (service) (crownhead_outbox_oversized_rows) > 0
        labels: { severity: warning }
        annotations:
          summary: 'Kafka refuses a record of {{ $labels.service }} as too large'
          remedy: docs/monitoring.md#recordtoolarge

      - alert: DeadLetters
        expr: sum by (service, topic) (increase(crownhead_dead_letters_total[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} could not read a record of {{ $labels.topic }}'
          remedy: docs/monitoring.md#deadletters

      - alert: VerificationFailed
        expr: max(crownhead_verification_faults) > 0
        labels: { severity: critical }
        annotations:
          summary: 'A verification has found games that do not hold up'
          remedy: docs/monitoring.md#verificationfailed
