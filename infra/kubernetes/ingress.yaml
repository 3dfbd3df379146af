# For the cluster's default controller. docs/deploying.md lists what a proxy must do.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: gateway }
spec:
  tls: [{ hosts: [play.example], secretName: public-certificate }]
  rules:
    - host: play.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
