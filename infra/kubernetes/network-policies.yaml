# Together these refuse every other incoming connection. Outgoing ones are left open, since only
# you know where Kafka, Postgres and Redis are.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: between-services }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/part-of: crownhead } }
  policyTypes: [Ingress]
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/part-of: crownhead } } }]
      ports: [{ port: http }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: from-the-ingress }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
  policyTypes: [Ingress]
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { crownhead-ingress: allowed } } }]
      ports: [{ port: http }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: from-prometheus }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/part-of: crownhead } }
  policyTypes: [Ingress]
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { crownhead-metrics: allowed } } }]
      ports: [{ port: metrics }]
