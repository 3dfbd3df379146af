# Only auth and game sign anything.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    spec:
      volumes:
        - name: keys
          secret:
            items: [{ key: service.secret, path: service.secret }]
