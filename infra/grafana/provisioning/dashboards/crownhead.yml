apiVersion: 1
providers:
  - name: Crownhead
    type: file
    options:
      path: $CROWNHEAD_DASHBOARDS
