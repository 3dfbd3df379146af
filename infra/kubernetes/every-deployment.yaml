apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  # A new copy is ready, and has settled, before an old one hands over.
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  template:
    spec:
      # At least CROWNHEAD_DRAIN_MS and 12 s.
      terminationGracePeriodSeconds: 20
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: service
          image: crownhead
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          # The port opens only once Postgres has answered and its migrations are applied.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: keys, mountPath: /var/lib/crownhead/keys, readOnly: true }
            - { name: certificates, mountPath: /etc/crownhead/tls, readOnly: true }
      volumes:
        # 288 is 0440.
        - name: keys
          secret: { secretName: keys, defaultMode: 288 }
        - name: certificates
          secret: { secretName: certificates, defaultMode: 288, optional: true }
