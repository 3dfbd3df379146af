# promtool test rules alerts.test.yml
# Each series is healthy, or nearly so, for 20 minutes, and then goes wrong.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - series: up{job="crownhead", instance="game"}
        values: 1x9 0 1x8 0x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="ProcessDown", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="ProcessDown", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: up{job="crownhead", instance="game"}
        values: 1x19 stale
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="NothingScraped", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="NothingScraped", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: process_start_time_seconds{job="crownhead", instance="game"}
        values: 1x9 2x9 3+1x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="ProcessRestarting", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="ProcessRestarting", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_ready{service="game", check="Postgres"}
        values: 1x19 0x25
      - series: crownhead_ready{service="auth", check="running"}
        values: 0x45
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="NotReady", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="NotReady", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_partition_down{partition="0"}
        values: 0x9 1 0x8 1x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="GamesPaused", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="GamesPaused", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_partitions_held{service="game", topic="game.commands", instance="a"}
        values: 4x19 0x25
      - series: crownhead_partitions_held{service="game", topic="game.commands", instance="b"}
        values: 0x45
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="TopicUnread", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="TopicUnread", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_requests_total{code="ok"}
        values: 0+1000x45
      - series: crownhead_requests_total{code="wrong_ply"}
        values: 0+500x45
      - series: crownhead_requests_total{code="unavailable"}
        values: 0+5x19 200+100x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="RequestsFailing", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="RequestsFailing", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_command_seconds_bucket{le="0.1"}
        values: 0+100x19 1900x25
      - series: crownhead_command_seconds_bucket{le="1"}
        values: 0+100x45
      - series: crownhead_command_seconds_bucket{le="+Inf"}
        values: 0+100x45
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="MovesSlow", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="MovesSlow", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_shed_total{kind="first"}
        values: 0x5 50x13 100+50x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="Overloaded", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="Overloaded", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_event_loop_busy_seconds_total{instance="game"}
        values: 0+30x19 628+58x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="ProcessBusy", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="ProcessBusy", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_work_dropped_total{service="game", topic="game.commands"}
        values: 0x5 9x13 20+10x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="WorkDropped", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="WorkDropped", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_commit_failures_total{service="game", topic="game.commands"}
        values: 0x5 2x13 20+20x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="CommitsFailing", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="CommitsFailing", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_partition_stuck{service="rating", topic="game.lifecycle", partition="1"}
        values: _x20 1x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="PartitionStuck", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="PartitionStuck", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_log_lag_records{service="clock", topic="game.events"}
        values: 0x4 50000x3 10x10 50000x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="ReaderBehind", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="ReaderBehind", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_outbox_oldest_seconds{service="game"}
        values: 1x19 60+60x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="OutboxStuck", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="OutboxStuck", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_outbox_oversized_rows{service="game"}
        values: 0x19 1x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="RecordTooLarge", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="RecordTooLarge", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_dead_letters_total{service="game", topic="game.commands"}
        values: 0x19 1x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="DeadLetters", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="DeadLetters", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]

  - interval: 1m
    input_series:
      - series: crownhead_verification_faults
        values: 0x19 2x25
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertname="VerificationFailed", alertstate="firing"}[20m])
        eval_time: 19m
      - expr: count(ALERTS{alertname="VerificationFailed", alertstate="firing"})
        eval_time: 44m
        exp_samples: [{ value: 1 }]
