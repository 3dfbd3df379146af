# every-deployment.yaml adds what they share. None has a CPU limit: throttling would delay moves.
apiVersion: apps/v1
kind: Deployment
metadata: { name: gateway }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: gateway } }
  template:
    metadata: { labels: { app.kubernetes.io/name: gateway } }
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
      containers:
        - name: service
          args: [serve, gateway]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: redis }
          resources: { requests: { cpu: 1, memory: 512Mi }, limits: { memory: 1Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: game }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: game } }
  template:
    metadata: { labels: { app.kubernetes.io/name: game } }
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/name: game } }
      containers:
        - name: service
          args: [serve, game]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
            - secretRef: { name: redis }
          env: [{ name: NODE_OPTIONS, value: --max-semi-space-size=64 }]
          resources: { requests: { cpu: 1, memory: 512Mi }, limits: { memory: 1Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: auth }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: auth } }
  template:
    metadata: { labels: { app.kubernetes.io/name: auth } }
    spec:
      containers:
        - name: service
          args: [serve, auth]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
            - secretRef: { name: sign-in, optional: true }
          resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 512Mi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: matchmaking }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: matchmaking } }
  template:
    metadata: { labels: { app.kubernetes.io/name: matchmaking } }
    spec:
      containers:
        - name: service
          args: [serve, matchmaking]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
            - secretRef: { name: redis }
          resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 512Mi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: clock }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: clock } }
  template:
    metadata: { labels: { app.kubernetes.io/name: clock } }
    spec:
      containers:
        - name: service
          args: [serve, clock]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
          resources: { requests: { cpu: 200m, memory: 192Mi }, limits: { memory: 512Mi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: rating }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: rating } }
  template:
    metadata: { labels: { app.kubernetes.io/name: rating } }
    spec:
      containers:
        - name: service
          args: [serve, rating]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
          resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 512Mi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: analytics }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: analytics } }
  template:
    metadata: { labels: { app.kubernetes.io/name: analytics } }
    spec:
      containers:
        - name: service
          args: [serve, analytics]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
          resources: { requests: { cpu: 200m, memory: 384Mi }, limits: { memory: 1Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: bot }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/name: bot } }
  template:
    metadata: { labels: { app.kubernetes.io/name: bot } }
    spec:
      containers:
        - name: service
          args: [serve, bot]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: storage }
          resources: { requests: { cpu: 1, memory: 384Mi }, limits: { memory: 1Gi } }
