apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: gateway }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: gateway } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: game }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: game } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: auth }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: auth } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: matchmaking }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: matchmaking } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: clock }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: clock } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: rating }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: rating } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: analytics }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: analytics } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: bot }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: bot } }
