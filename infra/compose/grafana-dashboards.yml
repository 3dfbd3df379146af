apiVersion: 1
providers:
  - { name: Crownhead, type: file, options: { path: /etc/crownhead/grafana } }
