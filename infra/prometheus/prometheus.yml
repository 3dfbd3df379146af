# For `npm start` and `npm run cluster`.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: crownhead
    file_sd_configs:
      - files:
          # Beside this file: a link to DIR/run/metrics-targets.json.
          - metrics-targets.json
        refresh_interval: 15s
