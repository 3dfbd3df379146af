global: { scrape_interval: 15s, evaluation_interval: 15s }
rule_files: [../prometheus/alerts.yml]
scrape_configs:
  - job_name: crownhead
    static_configs:
      - targets:
          - auth:9464
          - matchmaking:9464
          - game:9464
          - clock:9464
          - rating:9464
          - analytics:9464
          - bot:9464
          - gateway:9464
