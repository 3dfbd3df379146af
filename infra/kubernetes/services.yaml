# Nobody calls clock or bot.
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 3000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: game }
spec:
  selector: { app.kubernetes.io/name: game }
  ports: [{ name: http, port: 3000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: auth }
spec:
  selector: { app.kubernetes.io/name: auth }
  ports: [{ name: http, port: 3000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: matchmaking }
spec:
  selector: { app.kubernetes.io/name: matchmaking }
  ports: [{ name: http, port: 3000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: rating }
spec:
  selector: { app.kubernetes.io/name: rating }
  ports: [{ name: http, port: 3000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: analytics }
spec:
  selector: { app.kubernetes.io/name: analytics }
  ports: [{ name: http, port: 3000, targetPort: http }]
