# docs/deploying.md says which Secrets to create first, and what to change here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: crownhead

resources:
  - deployments.yaml
  - services.yaml
  - disruption-budgets.yaml
  - network-policies.yaml
  - ingress.yaml

labels:
  - pairs: { app.kubernetes.io/part-of: crownhead }
    includeTemplates: true

images:
  - { name: crownhead, newName: registry.example/crownhead, newTag: 0.1.0 }

patches:
  - path: every-deployment.yaml
    target: { kind: Deployment }
  - path: only-the-service-secret.yaml
    target: { kind: Deployment, name: matchmaking|clock|rating|analytics|bot|gateway }

configMapGenerator:
  - name: settings
    literals:
      - PUBLIC_URL=https://play.example
      # The addresses of the ingress controller's pods.
      - CROWNHEAD_TRUSTED_PROXIES=10.0.0.0/8
      - CROWNHEAD_PARTITIONS=12
      - CROWNHEAD_REPLICAS=3
      - CROWNHEAD_BOT_THREADS=2
      - CROWNHEAD_MAKE_KEYS=off
      - CROWNHEAD_DRAIN_MS=5000
      - CROWNHEAD_METRICS_HOST=0.0.0.0
      - CROWNHEAD_METRICS_PORT=9464
      # Each twice, so that a call that fails is made again on another connection.
      - CROWNHEAD_AUTH_URLS=http://auth:3000,http://auth:3000
      - CROWNHEAD_MATCHMAKING_URLS=http://matchmaking:3000,http://matchmaking:3000
      - CROWNHEAD_GAME_URLS=http://game:3000,http://game:3000
      - CROWNHEAD_RATING_URLS=http://rating:3000,http://rating:3000
      - CROWNHEAD_ANALYTICS_URLS=http://analytics:3000,http://analytics:3000
